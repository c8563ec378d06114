// Other people's tries: a setter sees them at once, and everybody once the round is over.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Cell, GuessersBoard, SettersView, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { solveSentence } from "../../model/narration.js";
import { isMe, spokenBoard, unlessMuted } from "../../model/queries.js";

/** So many solves, or boards of the usual size, fit on a phone. */
const MOST_ON_A_PHONE = 4;
const WIDE_SCREEN = "(min-width: 700px) and (min-height: 600px)";

/** Alone, she knows how it went. @param {View} view @returns {Child} */
export function recap(view) {
  const { recap: solves, more_solves } = view.stage;
  if (!solves.some((solve) => view.standings.players > 1 || !isMe(view, solve.who))) return null;
  const most = matchMedia(WIDE_SCREEN).matches ? solves.length : MOST_ON_A_PHONE;
  const wrong = solves.filter((solve) => !solve.is_right);
  const right = solves.filter((solve) => solve.is_right).slice(0, Math.max(most - wrong.length, most / 2));
  const shown = [...right, ...wrong].slice(0, most);
  const more = solves.length - shown.length + more_solves;
  return h("ul.recap",
    shown.map((solve) => h("li", { class: solve.is_right ? "good" : "bad" }, solve.is_right ? "✓ " : "✗ ", filled(solveSentence(solve, SLOT), h("bdi", solve.who.name)))),
    more > 0 && h("li", t.andMore(more)));
}

/** @param {SettersView} setter @returns {Node} */
export function settersBoards({ word, boards }) {
  return h("div.guessers", { role: "group", "aria-label": t.yourWordIs(word), tabindex: 0 },
    h("p.answer", word),
    h("ul", { class: boards.length > MOST_ON_A_PHONE && "many" }, boards.map(guessersBoard)));
}

/** @param {GuessersBoard} board @returns {Node} */
function guessersBoard({ who, cells, missed, wrong_solve }) {
  const typed = unlessMuted(who, wrong_solve);
  return h("li", { key: who.id, class: !cells.includes("Hidden") && "good" },
    h("b", h("bdi", who.name)),
    h("span.small-board", { role: "img", "aria-label": spokenBoard({ cells }) }, cells.map(smallTile)),
    h("span.missed", missed.map((letter) => [" ", h("s", capital(letter))]), typed && [" ", h("s", h("bdi", typed))]));
}

/** @param {Cell} cell @returns {Node} */
function smallTile(cell) {
  if (typeof cell === "string") return h("span", { class: cell === "Space" && "gap" });
  return h("span.turned", "Letter" in cell ? capital(cell.Letter) : cell.Mark);
}
