// The first screen, and what stands in for it while a seat is being taken back.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { Place, Visit } from "../model/types.js" */
import { h } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { keptKeys } from "../model/keyring.js";
import { closeDialog, openDialog, state, toast } from "../model/state.js";
import { readKey, showMarks } from "../net/marks.js";
import { go, isHomeworkCode, leave, linkedCode, playHere, readCode, setVisit } from "../net/seat.js";
import { face } from "./faces.js";
import { UNAIDED, button, choice, field, form, logo, takeFocus } from "./parts.js";

const BAD_CODE = "A code is five letters and digits, such as K7PXM.";

let typedName = recall("name") ?? "";
let typedCode = "";

/** @returns {string} */
export function chosenName() {
  return typedName.trim();
}

/** Asks for a name if there is none. @returns {boolean} */
function hasName() {
  if (chosenName()) return true;
  state.notice = "First, type a name for the others to see.";
  closeDialog();
  document.getElementById("name")?.focus();
  return false;
}

/** @param {Place} place @param {Partial<Visit>} more @returns {false} */
function goTo(place, more = {}) {
  if (hasName()) go(chosenName(), place, more);
  return false;
}

/** To the room of the link, or of the code that was typed, or else to `main`.
 * @param {Partial<Visit>} more @returns {false} */
function join(more) {
  const code = linkedCode() ?? readCode(typedCode);
  if (code || !typedCode.trim()) return goTo(code ? { Code: code } : { Open: "main" }, more);
  state.notice = BAD_CODE;
  return false;
}

/** @returns {Node} */
export function entrance() {
  const code = linkedCode();
  return h("main.page.entrance", { tabindex: -1, created: takeFocus },
    h("div.welcome", logo(), h("p.motto", "One word, one board. Race to guess it.")),
    h("div.card.join", code && invited(code), nameForm(code), h("p.problem", { role: "alert" }, state.notice), code ? otherWays(code) : codeForm()),
    !code && h("div.choices",
      choice("party", "Host a game", "A party, a lesson or homework", () => (state.choosesPurpose = hasName())),
      choice("bot", "Race the bots", "Start at once, on your own", () => goTo("Solo", { purpose: "bots" })),
      choice("day", "Today's word", "One a day. Keep your streak", () => goTo("Daily"))),
    !code && h("div.row.quiet-links",
      button("Open rooms", () => openDialog("Open rooms", openRooms), { class: "quiet" }),
      button("Just watch", () => join({ watch: true }), { class: "quiet" }),
      button("Teacher's marks", () => openDialog("Teacher's marks", findMarks), { class: "quiet" })));
}

/** @param {string} code @returns {Node} */
function invited(code) {
  return h("h2", isHomeworkCode(code) ? "Your homework " : "Join room ", h("span.code", code));
}

/** @param {string | null} code @returns {Node} */
function nameForm(code) {
  const playing = state.rooms.find((room) => room.name === "main")?.players;
  const action = code && isHomeworkCode(code) ? "Start" : code || typedCode.trim() ? "Join" : "Play";
  const oninput = (/** @type {any} */ event) => ([typedName, state.notice] = [event.target.value, ""]);
  return form("stack", () => join({}),
    h("div.row.named", face({ id: 0, name: chosenName() }),
      field("Your name", { id: "name", maxlength: 20, value: typedName, oninput, autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "go", "data-first": true })),
    h("button.primary.large", { "aria-busy": state.visit !== null }, action, action === "Play" && Boolean(playing) && h("small", ` ${playing} playing now`)));
}

/** @returns {Node} */
function codeForm() {
  const oninput = (/** @type {any} */ event) => ([typedCode, state.notice] = [event.target.value, ""]);
  return form("row code-form", () => (readCode(typedCode) ? join({}) : !(state.notice = BAD_CODE)),
    h("input.code", { ...UNAIDED, "aria-label": "Room or homework code", placeholder: "Got a code?", autocapitalize: "characters", value: typedCode, oninput }),
    h("button", "Go"));
}

/** @param {string} code @returns {Node} */
function otherWays(code) {
  const personal = () => hasName() && openDialog("Go on from another device", () => personalCodeForm((personalCode) => goTo({ Code: code }, { personalCode })));
  return h("div.row.quiet-links",
    isHomeworkCode(code) ? button("I began on another device", personal, { class: "quiet" }) : button("Just watch", () => join({ watch: true }), { class: "quiet" }),
    button("Another game", () => (setVisit(null), (state.notice = "")), { class: "quiet" }));
}

/** @param {(code: string) => void} use @returns {Node} */
export function personalCodeForm(use) {
  /** @param {Record<string, string>} values @returns {void} */
  const submit = (values) => {
    const code = readCode(values.code);
    if (!code) return toast(BAD_CODE, "bad");
    closeDialog();
    use(code);
  };
  return form("stack", submit, h("p", "The other device shows your personal code under the word."),
    field("Personal code", { name: "code", class: "code", autocapitalize: "characters", required: true, "data-first": true }), h("button.primary", "Go on"));
}

/** @returns {Child} */
function openRooms() {
  const enter = (/** @type {string} */ name) => (closeDialog(), goTo({ Open: name }));
  return [
    h("p.faint", "Anybody can walk into an open room. Its matches start by themselves."),
    state.rooms.map(({ name, players }) => button([h("bdi", name), h("small", ` ${players} playing`)], () => enter(name), { key: name, class: "listed" })),
    form("row", ({ room }) => enter(room), field("Or open one, by any name", { name: "room", maxlength: 20, required: true }), h("button", "Open")),
  ];
}

/** @returns {Child} */
function findMarks() {
  const open = (/** @type {string | null} */ key) => (key ? showMarks(key) : toast("A teacher key is four groups of six letters and digits.", "bad"));
  return [
    keptKeys().map(({ key, title, date }) => button([title, h("small", ` ${date}`)], () => open(key), { key, class: "listed" })),
    !keptKeys().length && h("p.faint", "Lessons and homework that you set in this browser are listed here."),
    form("row", ({ key }) => open(readKey(key)), field("Teacher key or link", { name: "key", required: true }), h("button", "Open")),
  ];
}

/** @returns {Node} */
export function returning() {
  return h("main.page.centred", logo(), h("p", "Going back to your game…"), button("Leave it", leave));
}

/** @returns {Node} */
export function elsewhere() {
  return h("main.page.centred", { tabindex: -1, created: takeFocus }, logo(),
    h("div.card.stack", h("h2", "Your game is open in another tab"),
      button("Play here instead", () => playHere(true), { class: "primary" }),
      button("Join as another player", () => playHere(false)),
      button("Back to the start", leave, { class: "quiet" })));
}
