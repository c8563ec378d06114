// The letters on the screen.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Game, Round } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { cooldownLeft, isLesson, mayGuessNow } from "../../model/queries.js";
import { roomTime } from "../../model/state.js";
import { guess, spell } from "./input.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const VOWELS = "aeiou";
/** No row has more, so that a key stays wide enough for a thumb. */
const LONGEST_ROW = 12;
/** The bar is full for a wait of this long. */
const LONG_WAIT_MS = 3000;

/** The usual three rows for a Latin alphabet, and any other in its own order.
 * @param {string[]} letters @returns {string[][]} */
function rowsOf(letters) {
  const rows = QWERTY.map((row) => [...row].filter((letter) => letters.includes(letter)));
  const others = letters.filter((letter) => !QWERTY.join("").includes(letter));
  if (others.length <= 3) return [rows[0], rows[1], [...rows[2], ...others]];
  const rest = rows.flat().length > 20 ? others : letters;
  const length = Math.ceil(rest.length / Math.ceil(rest.length / LONGEST_ROW));
  const more = Array.from({ length: Math.ceil(rest.length / length) }, (_, row) => rest.slice(row * length, (row + 1) * length));
  return rest === letters ? more : [...rows, ...more];
}

/** @param {Game} game @param {Round} round @returns {Node} */
export function keyboard(game, round) {
  const { stage: { beat }, own } = game.details;
  const rows = rowsOf([...round.alphabet]);
  const wait = beat && own.pick ? beat.closes - roomTime() : cooldownLeft(game);
  const vars = { rows: rows.length, columns: Math.max(...rows.map((row) => row.length), (rows.at(-1)?.length ?? 0) + Number(isLesson(game))), wait: Math.min(1, Math.max(0, wait) / LONG_WAIT_MS) };
  return h("div.keyboard", { role: "group", "aria-label": "Letters", class: !mayGuessNow(game) && "waiting", vars },
    rows.map((row) => h("div.keys", row.map((letter) => key(game, round, letter)),
      isLesson(game) && row === rows.at(-1) && h("button.key", { type: "button", "aria-label": "Backspace", onclick: () => spell(round), onmousedown: keepFocus }, "⌫"))));
}

/** A click leaves the focus where it is, so that Enter and Space do not repeat it.
 * @param {Event} event @returns {void} */
function keepFocus(event) {
  event.preventDefault();
}

/** After a spin only a consonant is called. @param {Game} game @param {string} letter @returns {boolean} */
function isBarredVowel({ details: { stage: { wheel } } }, letter) {
  return Boolean(wheel?.amount) && VOWELS.includes(letter.normalize("NFD")[0]);
}

/** @param {Game} game @param {Round} round @param {string} letter @returns {Node} */
function key(game, round, letter) {
  const { view, details } = game;
  const hit = round.tried.find((tried) => tried.letter === letter)?.hit;
  const count = view.me.counts.find(([counted]) => counted === letter)?.[1];
  const [kind, said] = hit === undefined ? ["", ""] : hit ? ["hit", ", in the word"] : ["miss", ", not in the word"];
  return h("button.key", {
    type: "button",
    class: details.own.pick === letter ? "picked" : kind || (isBarredVowel(game, letter) && "barred"),
    "aria-label": capital(letter) + said + (count ? `, your guesses: ${count}` : ""),
    onclick: () => (isLesson(game) ? spell(round, letter) : guess(letter)),
    onmousedown: keepFocus,
  }, capital(letter), count && h("small", count > 1 ? count : "•"));
}
