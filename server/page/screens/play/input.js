// Moves from a real keyboard, and the field for the whole word.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Round, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { lettersOf } from "../../lib/format.js";
import { play } from "../../lib/sound.js";
import { isLesson, letterCount, mayGuessNow, mayMove } from "../../model/queries.js";
import { redraw, state } from "../../model/state.js";
import { send } from "../../net/socket.js";
import { UNAIDED, button, form } from "../parts.js";
import { couldStart, release, typeKey } from "./typing.js";

/** How long a typist takes to notice that their word has gone. */
const AFTERMATH_MS = 1200;

let sentAt = -Infinity;

/** @returns {HTMLInputElement | null} */
function wordField() {
  return document.querySelector("input#word");
}

/** The server says if it does not count, and why. @param {string} letter @returns {void} */
export function guess(letter) {
  send({ Guess: { round: state.view?.round?.id ?? 0, letter } });
  state.heldLetter = "";
  play("pick");
}

/** In a lesson the keys on the screen spell the word. Without a letter, one is taken back.
 * @param {Round} round @param {string} [letter] @returns {void} */
export function spell(round, letter) {
  const { text } = state.draft;
  Object.assign(state.draft, { text: letter ? text + letter : [...text].slice(0, -1).join(""), round: text ? state.draft.round : round.id });
}

/** @param {KeyboardEvent} event @returns {void} */
export function onKey(event) {
  const [view, target] = [state.view, event.target instanceof Element ? event.target : document.body];
  const round = view?.round;
  const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
  if (!view || !round || !wordField() || target.closest("input, textarea, select, dialog") || isShortcut || event.repeat) return;
  const isOnControl = target.closest("button, summary, a") !== null;
  const [isLetter, isAftermath] = [/^\p{L}$/u.test(event.key), performance.now() - sentAt < AFTERMATH_MS];
  const actions = { guess, word: (/** @type {string} */ start) => startWord(start, round), hold: (/** @type {string} */ letter) => (state.heldLetter = letter) };
  if (event.key === "Enter" && !isOnControl) {
    event.preventDefault();
    if (!release() && !isAftermath) wordField()?.focus();
  } else if (isLesson(view) && isLetter) {
    // A child types a word too slowly for its first letter to be told from a guess.
    wordField()?.focus();
  } else if (mayMove(view) && [...event.key].length === 1 && !(isOnControl && event.key === " ")) {
    const isUsed = typeKey(event.key, { round, mayGuess: mayGuessNow(view) }, actions);
    if (isUsed || event.key === " ") event.preventDefault();
    if (!isUsed && event.key === " " && view.stage.wheel) send("Spin");
  } else if (isLetter && !isAftermath) guess(event.key);
  redraw();
}

/** @param {string} text @param {Round} round @returns {void} */
function startWord(text, round) {
  Object.assign(state, { draft: { text, round: round.id, isAutomatic: true }, heldLetter: "" });
  Object.assign(wordField() ?? {}, { value: text });
  wordField()?.focus();
  sendIfWhole(round);
}

/** Sends a word that was begun at the board once it is whole. A double s may yet stand for one ß.
 * @param {Round} round @returns {void} */
function sendIfWhole(round) {
  const { text, isAutomatic } = state.draft;
  const letters = lettersOf(text);
  const mayBeSharpS = round.alphabet.includes("ß") && /ss/i.test(text);
  if (isAutomatic && letters.length === letterCount(round) && couldStart(letters.join(""), round) && !mayBeSharpS) sendWord();
  else if (isAutomatic && !text) dropWord();
}

/** A solve names the round in which it was begun. @returns {void} */
function sendWord() {
  const { text, round } = state.draft;
  const view = state.view;
  if ([...text.trim()].length === 1) guess(text.trim());
  else if (text.trim()) send({ Solve: { round, word: text } });
  state.lastSpelling = text.trim();
  if (view && isLesson(view)) state.draft.text = "";
  else dropWord();
}

/** @returns {void} */
function dropWord() {
  Object.assign(state.draft, { text: "", isAutomatic: false });
  sentAt = performance.now();
  wordField()?.closest("main")?.focus();
}

/** @param {View} view @param {Round} round @returns {Node} */
export function solveField(view, round) {
  const { draft } = state;
  /** @param {any} event @returns {void} */
  const oninput = (event) => {
    if (!draft.text) draft.round = round.id;
    state.draft.text = event.target.value;
    sendIfWhole(round);
  };
  /** @param {HTMLInputElement} input @returns {void} */
  const drawn = (input) => {
    if (input.value !== state.draft.text) input.value = state.draft.text;
    // The next round's first key is a guess again.
    if (round.word && !isLesson(view) && input === document.activeElement) dropWord();
  };
  const isAlone = view.stage.lesson?.homework || !view.room.rules.together;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && dropWord();
  return form("row solve", () => (sendWord(), false),
    h("input", { ...UNAIDED, id: "word", maxlength: 100, enterkeyhint: "send", "aria-label": t.theWholeWord(), placeholder: isLesson(view) ? t.typeTheWord() : t.solvePlaceholder(), oninput, onkeydown, drawn }),
    // The field keeps the focus, or a phone's keyboard would close and move the button from under the finger.
    h("button.primary", { onmousedown: (/** @type {Event} */ event) => event.preventDefault() }, submitLabel(view)),
    isLesson(view) && isAlone && button(t.pass(), () => send("Pass")));
}

/** @param {View} view @returns {string} */
function submitLabel(view) {
  if (!isLesson(view)) return t.solve();
  return [...state.draft.text].length === 1 ? t.tryLetter() : t.check();
}
