// A class's door: a pupil finds her name, and taps the pictures that are on her card.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Id } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { openDialog, redraw, state } from "../../model/state.js";
import { languageButton } from "../../screens/languages.js";
import { button } from "../../screens/parts.js";
import { faceAndName, page, waitingOrProblem } from "../parts.js";
import { ALL_PICTURES, PICTURES_ON_A_CARD, picture } from "../pictures.js";
import { codeForm } from "../school.js";
import { ask, latest } from "../server.js";
import { openWhatIsStored } from "../stored.js";
import { forgetArrival, pupilsHome } from "./home.js";

const ROSTER_MS = 60_000;

/** @typedef {{ route: unknown, pupil: Id, name: string, pictures: number[], problem: string }} Entering */
/** @type {Entering | null} */
let entering = null;

/** Without a class's code, only a card opens it. @param {string | null} code @returns {Node} */
export function door(code) {
  if (state.card) return pupilsHome(state.card);
  forgetArrival();
  if (!code) return page({ title: t.whoIsThere(), back: null, look: "door" }, h("div.card", codeForm(t.enterYourClassCode())));
  if (entering?.route === state.route) return pictures(code, entering);
  const roster = latest("Roster", { Roster: code }, ROSTER_MS);
  /** @param {[Id, string]} pupil @returns {Node} */
  const nameButton = ([pupil, name]) => h("li", { key: pupil },
    button(faceAndName(pupil, name), () => (entering = { route: state.route, pupil, name, pictures: [], problem: "" })));
  return page({ title: t.whoIsThere(), back: null, beside: roster.value && h("span.tag", h("bdi", roster.value.class)), look: "door" },
    waitingOrProblem(roster),
    roster.value ? h("ul.names", roster.value.pupils.map(nameButton)) : roster.refusal && h("div.card", codeForm(t.enterYourClassCode())),
    roster.value && h("div.row.quiet-links", cardCodeButton(), languageButton(), button(t.whatIsStored(), openWhatIsStored, { class: "quiet" })));
}

/** @returns {Node} */
function cardCodeButton() {
  return button(t.typeMyCardsCode(), () => openDialog(t.typeMyCardsCode(), () => codeForm(t.codeOnMyCard())), { class: "quiet" });
}

/** @param {string} code @param {Entering} now @returns {Node} */
function pictures(code, now) {
  /** @param {number} number @returns {void} */
  const tap = (number) => {
    if (now.pictures.length === PICTURES_ON_A_CARD || now.pictures.includes(number)) return;
    now.pictures.push(number);
    now.problem = "";
    if (now.pictures.length === PICTURES_ON_A_CARD) void signIn(code, now);
  };
  const places = [...Array(PICTURES_ON_A_CARD).keys()];
  return page({ title: h("bdi", now.name), back: () => (entering = null), look: "pictures" },
    h("p", { class: now.problem && "problem", role: "status" }, now.problem || t.tapYourPictures(PICTURES_ON_A_CARD)),
    h("div.row.tapped", { role: "group", "aria-label": t.myPictures() },
      places.map((place) => h("span", place < now.pictures.length && picture(now.pictures[place]))),
      button("⌫", () => now.pictures.length < PICTURES_ON_A_CARD && now.pictures.pop(), { "aria-label": t.backspace() })),
    h("div.picture-keys", ALL_PICTURES.map((number) => button(picture(number), () => tap(number)))),
    h("div.row.quiet-links", cardCodeButton()));
}

/** @param {string} code @param {Entering} now @returns {Promise<void>} */
async function signIn(code, now) {
  try {
    const card = await ask("Card", { SignIn: { class: code, pupil: now.pupil, pictures: now.pictures } });
    if (entering === now && now.route === state.route) [entering, state.card] = [null, card];
  } catch (refusal) {
    Object.assign(now, { pictures: [], problem: /** @type {Error} */ (refusal).message });
  }
  redraw();
}
