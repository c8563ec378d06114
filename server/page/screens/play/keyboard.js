// The letters on the screen.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Round, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { formats } from "../../lib/languages.js";
import { cooldownLeft, mayGuessNow } from "../../model/queries.js";
import { roomTime } from "../../model/state.js";
import { guess } from "../../net/moves.js";
import { keepFocus } from "../parts.js";

const VOWELS = "aeiou";
/** No row has more, so that a key stays wide enough for a thumb. */
const LONGEST_ROW = 12;
/** So many more letters fit at the end of the last row. */
const MOST_BESIDE = 4;
/** The bar is full for a wait of this long. */
const LONG_WAIT_MS = 3000;

/** Those of `letters` that have a key on the reader's keyboard, in its rows. @param {string[]} letters @returns {string[][]} */
export function usualRows(letters) {
  return t.keyboardRows(formats().split("-")[1] ?? "").split(" ").map((row) => [...row].filter((letter) => letters.includes(letter)));
}

/** The usual three rows for her own alphabet, and any other in its order.
 * @param {string[]} letters @returns {string[][]} */
function rowsOf(letters) {
  const rows = usualRows(letters);
  const others = letters.filter((letter) => !rows.flat().includes(letter));
  if (others.length <= MOST_BESIDE) return [...rows.slice(0, -1), [...rows[rows.length - 1], ...others]];
  return rows.flat().length > 20 ? [...rows, ...evenRows(others)] : evenRows(letters);
}

/** @param {string[]} letters @returns {string[][]} */
export function evenRows(letters) {
  const length = Math.ceil(letters.length / Math.ceil(letters.length / LONGEST_ROW));
  return Array.from({ length: Math.ceil(letters.length / length) }, (_, row) => letters.slice(row * length, (row + 1) * length));
}

/** @param {View} view @param {Round} round @returns {Node} */
export function keyboard(view, round) {
  const { stage: { beat }, own } = view;
  const rows = rowsOf([...round.alphabet]);
  const wait = beat && own.pick ? beat.closes - roomTime() : cooldownLeft(view);
  const vars = { rows: rows.length, columns: Math.max(...rows.map((row) => row.length)), wait: Math.min(1, Math.max(0, wait) / LONG_WAIT_MS) };
  return h("div.keyboard", { role: "group", "aria-label": t.letters(), class: !mayGuessNow(view) && "waiting", vars },
    rows.map((row) => h("div.keys", row.map((letter) => key(view, round, letter)))));
}

/** After a spin only a consonant is called. @param {View} view @param {string} letter @returns {boolean} */
function isBarredVowel({ stage: { wheel } }, letter) {
  return Boolean(wheel?.amount) && VOWELS.includes(letter.normalize("NFD")[0]);
}

/** @param {View} view @param {Round} round @param {string} letter @returns {Node} */
function key(view, round, letter) {
  const hit = round.tried.find((tried) => tried.letter === letter)?.hit;
  const count = view.me.counts.find(([counted]) => counted === letter)?.[1];
  const kind = hit === undefined ? "" : hit ? "hit" : "miss";
  const said = [capital(letter), hit !== undefined && t.keyIsInWord(hit), count && t.keyGuesses(count)];
  return h("button.key", {
    type: "button",
    class: view.own.pick === letter ? "picked" : kind || (isBarredVowel(view, letter) && "barred"),
    "aria-label": said.filter(Boolean).join(", "),
    
    onclick: () => guess(view, letter),
    onmousedown: keepFocus,
  }, capital(letter), count && h("small", count > 1 ? count : "•"));
}
