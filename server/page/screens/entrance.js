// The first screen, and what stands in for it while a seat is being taken back.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { Target, Visit } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { SLOT, filled, h } from "../lib/dom.js";
import { mainRoom } from "../lib/languages.js";
import { identityOf, recall, remember } from "../lib/storage.js";
import { closeDialog, openDialog, state, toast } from "../model/state.js";
import { isCardCode, isChallengeCode, isClassCode, isHomeworkCode, linkedCode, linkedText, readCode } from "../net/codes.js";
import { openClassCode, show } from "../net/routes.js";
import { go, leave, playHere, setVisit, todaysWord, wasWatching } from "../net/seat.js";
import { send } from "../net/socket.js";
import { face } from "./faces.js";
import { languageButton } from "./languages.js";
import { loadClasses } from "./later.js";
import { UNAIDED, button, choice, field, form, logo, takeFocus } from "./parts.js";

let typedName = recall("typed name", "sessionStorage") ?? recall("name") ?? "";
remember("typed name", null, "sessionStorage");
/** A link whose code is not whole leaves it in the field, to be mended. */
let hasDamagedLink = linkedText() !== null && !linkedCode();
let typedCode = hasDamagedLink ? (linkedText() ?? "").slice(0, 20) : "";

/** @returns {string} */
export function chosenName() {
  return typedName.trim();
}

/** For the reload that another language takes. @returns {void} */
function keepName() {
  remember("typed name", typedName, "sessionStorage");
}

/** Asks for a name if there is none. @returns {boolean} */
function hasName() {
  if (chosenName()) return true;
  state.notice = t.nameIsNeeded();
  closeDialog();
  document.getElementById("name")?.focus();
  return false;
}

/** @param {Target} place @param {Partial<Visit>} more @returns {false} */
function goTo(place, more = {}) {
  if (hasName()) go(chosenName(), place, more);
  return false;
}

/** To the room of the link, or of the code that was typed, or else to the open room of her language.
 * @param {Partial<Visit>} more @returns {false} */
function join(more) {
  const code = linkedCode() ?? readCode(typedCode);
  if (code && (isClassCode(code) || isCardCode(code))) {
    typedCode = "";
    openClassCode(code);
    return false;
  }
  if (code) return goTo({ Code: code }, { watch: wasWatching(code), ...more });
  if (!typedCode.trim() && !hasDamagedLink) return goTo({ Open: mainRoom() }, more);
  state.notice = t.badCode();
  return false;
}

/** @returns {Node} */
export function entrance() {
  const code = linkedCode();
  return h("main.page.entrance", { tabindex: -1, created: takeFocus },
    h("div.welcome", logo(), h("p.motto", t.motto())),
    h("div.card.join", code && invited(code), nameForm(code), h("p.problem", { role: "alert" }, state.notice || (hasDamagedLink && t.damagedInvitation())), code ? otherWays(code) : codeForm()),
    !code && h("div.choices", classChoice(),
      choice("party", t.hostAGame(), t.hostAbout(), () => (state.choosesPurpose = hasName())),
      choice("bot", t.raceTheBots(), t.botsAbout(), () => goTo("Solo", { purpose: "bots" })),
      choice("day", t.todaysWord(), t.dailyAbout(), () => goTo(todaysWord())),
      choice("ladder", t.theLadder(), t.ladderAbout(), () => goTo("Ladder"))),
    h("div.row.quiet-links", languageButton({ hasWords: !code, beforeReload: keepName }), !code && [
      button(t.openRooms(), () => openDialog(t.openRooms(), openRooms), { class: "quiet" }),
      button(t.justWatch(), () => join({ watch: true }), { class: "quiet" }),
      button(t.leaders(), () => send("Top"), { class: "quiet" }),
      button(t.myRecord(), () => hasName() && send({ StatsOf: identityOf(chosenName()) }), { class: "quiet" }),
      schoolLinks()]));
}

/** The class that a pupil last signed in to on this device. @returns {Child} */
export function classChoice() {
  /** @type {{ code: string, name: string } | null} */
  const known = recall("class");
  return known && choice("class", known.name, t.myClassAbout(), () => openClassCode(known.code));
}

/** @returns {Child} */
export function schoolLinks() {
  return [
    button(t.forTeachers(), () => show({ at: "desk" }), { class: "quiet" }),
    button(t.whatIsStored(), () => void loadClasses().then(({ openWhatIsStored }) => openWhatIsStored()), { class: "quiet" }),
  ];
}

/** @param {string} code @returns {Node} */
function invited(code) {
  if (isChallengeCode(code)) return h("h2", t.youAreChallenged());
  return h("h2", filled(isHomeworkCode(code) ? t.yourHomework(SLOT) : t.joinRoom(SLOT), h("span.code", code)));
}

/** @param {string | null} code @returns {Node} */
function nameForm(code) {
  const playing = state.rooms.find((room) => room.name === mainRoom())?.players;
  const hasCode = Boolean(code || typedCode.trim());
  const action = code && isChallengeCode(code) ? t.seeTheChallenge() : code && isHomeworkCode(code) ? t.start() : wasWatching(code ?? readCode(typedCode)) ? t.watchAgain() : hasCode ? t.join() : t.play();
  const oninput = (/** @type {any} */ event) => ([typedName, state.notice] = [event.target.value, ""]);
  return form("stack", () => join({}),
    h("div.row.named", face({ id: 0, name: chosenName() }),
      field(t.yourName(), { id: "name", maxlength: 20, value: typedName, oninput, autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "go", "data-first": true })),
    h("button.primary.large", { "aria-busy": state.visit !== null }, action, !hasCode && Boolean(playing) && h("small", " ", t.playingNow(playing ?? 0))));
}

/** @returns {Node} */
function codeForm() {
  const oninput = (/** @type {any} */ event) => ([typedCode, state.notice, hasDamagedLink] = [event.target.value, "", false]);
  return form("row code-form", () => (readCode(typedCode) ? join({}) : !(state.notice = t.badCode())),
    h("input.code", { ...UNAIDED, "aria-label": t.roomOrHomeworkCode(), placeholder: t.gotACode(), autocapitalize: "characters", value: typedCode, oninput }),
    h("button", t.go()));
}

/** @param {string} code @returns {Node} */
function otherWays(code) {
  const personal = () => hasName() && openDialog(t.goOnFromAnotherDevice(), () => personalCodeForm((personalCode) => goTo({ Code: code }, { personalCode })));
  return h("div.row.quiet-links",
    isHomeworkCode(code) ? button(t.beganOnAnotherDevice(), personal, { class: "quiet" })
      : !isChallengeCode(code) && button(wasWatching(code) ? t.playInstead() : t.justWatch(), () => join({ watch: !wasWatching(code) }), { class: "quiet" }),
    button(t.anotherGame(), () => (setVisit(null), (state.notice = "")), { class: "quiet" }));
}

/** @param {(code: string) => void} use @returns {Node} */
export function personalCodeForm(use) {
  /** @param {Record<string, string>} values @returns {void} */
  const submit = (values) => {
    const code = readCode(values.code);
    if (!code) return toast(t.badCode(), "bad");
    closeDialog();
    use(code);
  };
  return form("stack", submit, h("p", t.personalCodeAbout()),
    field(t.personalCode(), { name: "code", class: "code", autocapitalize: "characters", required: true, "data-first": true }), h("button.primary", t.goOn()));
}

/** @returns {Child} */
function openRooms() {
  const enter = (/** @type {string} */ name) => (closeDialog(), goTo({ Open: name }));
  return [
    h("p.faint", t.openRoomsAbout()),
    state.rooms.map(({ name, players }) => button([h("bdi", name), h("small", " ", t.playingCount(players))], () => enter(name), { key: name, class: "listed" })),
    form("row", ({ room }) => enter(room), field(t.openARoom(), { name: "room", maxlength: 20, required: true }), h("button", t.open())),
  ];
}

/** @returns {Node} */
export function returning() {
  return h("main.page.centred", logo(), h("p", t.returning()), button(t.leaveIt(), leave));
}

/** @returns {Node} */
export function elsewhere() {
  return h("main.page.centred", { tabindex: -1, created: takeFocus }, logo(),
    h("div.card.stack", h("h2", t.openInAnotherTab()),
      button(t.playHereInstead(), () => playHere(true), { class: "primary" }),
      !state.visit?.cameFrom && button(t.joinAsAnotherPlayer(), () => playHere(false)),
      button(t.backToTheStart(), leave, { class: "quiet" })));
}
