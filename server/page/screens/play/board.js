// The tiles, as large as their space allows.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Round, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { capital, lettersOf } from "../../lib/format.js";
import { isOneLetter, isTooLate } from "../../model/draft.js";
import { isLetterCell, isMe, isRanked, letterCount, spokenBoard } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { colourOf, face } from "../faces.js";

/** A tile's place is this many times as tall as it is wide, and a space this many times as wide. */
const [TILE_HEIGHT, SPACE_WIDTH] = [1.3, 0.5];
/** In pixels. A word is broken over rows rather than go below this. */
const SMALL_TILE = 22;

/** @param {View} view @param {Round} round @returns {Node} */
export function board(view, round) {
  /** @type {number[][]} */
  const words = [[]];
  round.cells.forEach((cell, index) => (cell === "Space" ? words.push([]) : words.at(-1)?.push(index)));
  const typed = isOneLetter(state.draft.text) || isTooLate(view) ? [] : lettersOf(state.draft.text);
  const letterCells = round.cells.flatMap((cell, index) => (isLetterCell(cell) ? [index] : []));
  const mine = state.moves.get(view.me.standing.who.id);
  const isWrong = mine?.kind === "Miss" || mine?.kind === "WrongSolve";
  const reaction = view.me.standing.solved ? "won" : isWrong && `shake-${view.me.standing.misses % 2}`;
  const fit = (/** @type {HTMLElement} */ space) => {
    const largest = Math.min(space.clientWidth / Math.max(6, letterCount(round) ** 0.5), innerHeight / 5);
    space.style.setProperty("--tile", `${tileWidth(words.map((word) => word.length), space.clientWidth, space.clientHeight, largest)}px`);
  };
  return h("div.board-space", { drawn: fit },
    h("div.board", { key: round.id, role: "img", "aria-label": t.spokenBoard(spokenBoard(round)), class: reaction },
      words.map((word) => h("span.word", word.map((index) => tile(view, round, index, typed[letterCells.indexOf(index)]))))));
}

/** @param {View} view @param {Round} round @param {number} index @param {string | undefined} typed @returns {Node} */
function tile(view, round, index, typed) {
  const cell = round.cells[index];
  
  if (typeof cell === "string") return h("span.tile", { vars: { index } }, h("span.slot", typed && capital(typed)));
  if ("Mark" in cell) return h("span.tile", { vars: { index } }, h("span.mark", cell.Mark));
  const finder = state.finders.get(index);
  const showsFinder = finder && isRanked(view) && ["Race", "Wheel"].includes(view.room.rules.mode);
  const isBot = view.standings.rows.some((row) => row.who.id === finder?.id && row.status === "Bot");
  const kind = finder === undefined && round.word && state.ending ? "unfound" : finder && isMe(view, finder) && "mine";
  return h("span.tile", { vars: { index, ...(showsFinder && colourOf(finder)) } },
    h("span.letter", { class: kind }, capital(cell.Letter)), showsFinder && face(finder, { isBot }));
}

/** The widest at which words of these lengths fit.
 * @param {number[]} words @param {number} width @param {number} height @param {number} largest
 * @returns {number} */
function tileWidth(words, width, height, largest) {
  for (let size = Math.floor(largest); size > 8; size -= 1) {
    // Each word has half a space on either side.
    const places = (width - 2) / size;
    const perRow = Math.floor(places - SPACE_WIDTH);
    if (size > SMALL_TILE && Math.max(...words) > perRow) continue;
    let [rows, used] = [0, Infinity];
    for (const length of words) {
      const needed = length + SPACE_WIDTH;
      if (used + needed <= places) used += needed;
      else [rows, used] = [rows + Math.ceil(length / perRow), needed];
    }
    if (rows * size * TILE_HEIGHT <= height) return size;
  }
  return 8;
}
