// Other people's tries: a setter sees them at once, and everybody once the round is over.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Cell, GuessersBoard, SettersView, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { solveSentence } from "../../model/narration.js";
import { spokenBoard, unlessMuted } from "../../model/queries.js";

/** Alone, she knows how it went. @param {View} view @returns {Child} */
export function recap({ stage, standings }) {
  return stage.recap.length > 0 && standings.players > 1 && h("ul.recap", stage.recap.map((solve) =>
    h("li", { class: solve.is_right && "good" }, solve.is_right ? "✓ " : "✗ ", filled(solveSentence(solve, SLOT), h("bdi", solve.who.name)))));
}

/** @param {SettersView} setter @returns {Node} */
export function settersBoards({ word, boards }) {
  return h("div.guessers", { role: "group", "aria-label": t.yourWordIs(word), tabindex: 0 },
    h("p.answer", word),
    h("ul", boards.map(guessersBoard)));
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
