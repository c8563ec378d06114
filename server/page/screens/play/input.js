// Moves from a real keyboard, and the field for the whole word.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Game, Round } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { lettersOf } from "../../lib/format.js";
import { play } from "../../lib/sound.js";
import { isLesson, letterCount, mayGuessNow, mayMove } from "../../model/queries.js";
import { currentGame, redraw, state } from "../../model/state.js";
import { send, sendExtra } from "../../net/socket.js";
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
  send({ Guess: { round: state.game.view?.round?.id ?? 0, letter } });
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
  const [game, target] = [currentGame(), event.target instanceof Element ? event.target : document.body];
  const round = game?.view.round;
  const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
  if (!game || !round || !wordField() || target.closest("input, textarea, select, dialog") || isShortcut || event.repeat) return;
  const isOnControl = target.closest("button, summary, a") !== null;
  const [isLetter, isAftermath] = [/^\p{L}$/u.test(event.key), performance.now() - sentAt < AFTERMATH_MS];
  const actions = { guess, word: (/** @type {string} */ start) => startWord(start, round), hold: (/** @type {string} */ letter) => (state.heldLetter = letter) };
  if (event.key === "Enter" && !isOnControl) {
    event.preventDefault();
    if (!release() && !isAftermath) wordField()?.focus();
  } else if (isLesson(game) && isLetter) {
    // A child types a word too slowly for its first letter to be told from a guess.
    wordField()?.focus();
  } else if (mayMove(game) && [...event.key].length === 1 && !(isOnControl && event.key === " ")) {
    const isUsed = typeKey(event.key, { round, mayGuess: mayGuessNow(game) }, actions);
    if (isUsed || event.key === " ") event.preventDefault();
    if (!isUsed && event.key === " " && game.details.stage.wheel) sendExtra("spin");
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
  const game = currentGame();
  if ([...text.trim()].length === 1) guess(text.trim());
  else if (text.trim()) send({ Solve: { round, word: text } });
  state.lastSpelling = text.trim();
  if (game && isLesson(game)) state.draft.text = "";
  else dropWord();
}

/** @returns {void} */
function dropWord() {
  Object.assign(state.draft, { text: "", isAutomatic: false });
  sentAt = performance.now();
  wordField()?.closest("main")?.focus();
}

/** @param {Game} game @param {Round} round @returns {Node} */
export function solveField(game, round) {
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
    if (round.word && !isLesson(game) && input === document.activeElement) dropWord();
  };
  const isAlone = game.details.stage.lesson?.homework || game.details.setup.rules.some((rule) => rule.name === "pace" && rule.value === "own");
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && dropWord();
  return form("row solve", () => (sendWord(), false),
    h("input", { ...UNAIDED, id: "word", maxlength: 100, enterkeyhint: "send", "aria-label": "The whole word", placeholder: isLesson(game) ? "Type the word" : "Know it? Type it", oninput, onkeydown, drawn }),
    // The field keeps the focus, or a phone's keyboard would close and move the button from under the finger.
    h("button.primary", { onmousedown: (/** @type {Event} */ event) => event.preventDefault() }, submitLabel(game)),
    isLesson(game) && isAlone && button("Pass", () => sendExtra("pass")));
}

/** @param {Game} game @returns {string} */
function submitLabel(game) {
  if (!isLesson(game)) return "Solve";
  return [...state.draft.text].length === 1 ? "Try letter" : "Check";
}
