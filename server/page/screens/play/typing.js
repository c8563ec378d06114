// How one key for one guess and typing a whole word share a real keyboard.
// A letter that could start the word is held for half a second. If another key follows, they are
// the start of the word, and if none does, it is a guess. ui/src/screen/typing.rs does the same.

/** @import { Cell, Round } from "../../model/types.js" */
import { lettersOf } from "../../lib/format.js";
import { isLetterCell } from "../../model/queries.js";

const HOLD_MS = 500;
/** Keys this close may be a slow typist's word, though the first of them were taken as guesses. */
const SLOW_GAP_MS = 2000;
/** After such a pause, a key may as well be the start of the word that an earlier guess gave away. */
const FRESH_GAP_MS = 1000;
const SLOW_LETTERS = 3;

/** @typedef {{ round: Round, mayGuess: boolean }} Board */
/** @typedef {{ guess: (letter: string) => void, word: (start: string) => void, hold: (letter: string) => void }} Actions */

let run = "";
let lastKey = 0;
/** Whether a key of the run came when no letter would count. */
let wasBlocked = false;
/** @type {{ key: string, timer: number, guess: () => void } | null} */
let held = null;

/** Whether `text` agrees with the board as far as it goes. The server has the last word.
 * @param {string} text @param {Round} round @returns {boolean} */
export function couldStart(text, round) {
  const cells = [...round.cells];
  /** @param {Cell | undefined} cell @returns {boolean} */
  const isGap = (cell) => cell !== undefined && !isLetterCell(cell);
  /** @param {string} letter @returns {boolean} */
  const isPlain = (letter) => /^[a-z]$/i.test(letter);
  return [...text.toLowerCase()].every((typed) => {
    if (!/\p{L}/u.test(typed)) return isGap(cells.shift());
    while (isGap(cells[0])) cells.shift();
    const cell = cells.shift();
    if (cell === "Hidden") return !round.tried.some(({ letter }) => letter === typed);
    if (typeof cell !== "object" || !("Letter" in cell)) return false;
    return !isPlain(cell.Letter) || !isPlain(typed) || cell.Letter.toLowerCase() === typed;
  });
}

/** Guesses the held letter now. Returns whether there was one. @returns {boolean} */
export function release() {
  const was = held;
  held = null;
  clearTimeout(was?.timer);
  was?.guess();
  return was !== null;
}

/** Returns whether the key was used. @param {string} key @param {Board} board @param {Actions} actions @returns {boolean} */
export function typeKey(key, board, actions) {
  const [longer, gap] = [run + key, performance.now() - lastKey];
  const goesOn = run !== "" && gap <= SLOW_GAP_MS && couldStart(longer, board.round);
  lastKey = performance.now();
  wasBlocked = goesOn && (wasBlocked || !board.mayGuess);
  const quickWord = held && couldStart(held.key + key, board.round) && held.key + key;
  if (quickWord || (wasBlocked && lettersOf(longer).length >= SLOW_LETTERS)) {
    clearTimeout(held?.timer);
    [held, run] = [null, ""];
    actions.word(quickWord || longer);
    return true;
  }
  release();
  const isLetter = /^\p{L}$/u.test(key);
  run = goesOn ? longer : "";
  if (isLetter && (!goesOn || gap > FRESH_GAP_MS) && couldStart(key, board.round)) {
    run ||= key;
    held = { key, timer: setTimeout(release, HOLD_MS), guess: () => actions.guess(key) };
    actions.hold(key);
  } else if (isLetter) {
    actions.guess(key);
  }
  return isLetter;
}
