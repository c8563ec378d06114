// One pupil's row of an assignment: overruling a mark, and letting her catch up or try again.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { AssignmentChange, Id, MarkCell, PupilRow, RouteAt, Score } from "../../model/types.js" */
/** @import { Marks } from "./marks.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { closeDialog, openDialog } from "../../model/state.js";
import { button, confirmFirst } from "../../screens/parts.js";
import { smallButton } from "../parts.js";
import { refresh } from "../server.js";
import { change } from "./key.js";
import { marksAt } from "./marks.js";
import { rosterChanges } from "./pupils.js";

/** @param {Score} score @returns {string} */
export function progressName({ progress, is_late }) {
  return is_late ? t.progressLate(t.progressName(progress)) : t.progressName(progress);
}

/** As the style sheet knows it. @param {MarkCell} cell @returns {string} */
export function kindOfMark({ symbol, is_right, is_overruled }) {
  const kind = is_right ? "right" : symbol === "✗" ? "wrong" : "·…".includes(symbol) ? "" : "nearly";
  return is_overruled ? `${kind} overruled` : kind;
}

/** @param {RouteAt<"marks">} route @param {Id} pupil @param {string} name @param {number} [firstWord] @returns {void} */
export function openPupilsMarks(route, pupil, name, firstWord) {
  openDialog(name, () => {
    const marks = marksAt(route);
    const row = marks?.grid.pupils.find(({ id }) => id === pupil);
    if (!marks || !row) return h("p", { created: closeDialog });
    return [
      secondChances(marks, row),
      h("ul.lines.grid", row.cells.map((cell, word) => markLine(marks, row, word, word === firstWord))),
      route.isOneOff && rosterChanges(marks.record, row),
      route.isOneOff && marks.grid.about.code && h("p", t.personalCode(), " ", h("b.code", marks.record.pupils.find(({ id }) => id === pupil)?.code)),
    ];
  });
}

/** @param {Marks} marks @param {PupilRow} row @returns {Child} */
function secondChances({ route, record, assignment }, { id, name, score }) {
  const result = assignment.results[record.pupils.findIndex((pupil) => pupil.id === id)];
  const apply = (/** @type {AssignmentChange} */ wanted) => change({ Assignment: [assignment.id, wanted] });
  const isKeptOut = assignment.is_closed || (assignment.due !== null && assignment.due < record.about.today);
  const askToLetTry = () => confirmFirst(t.askToLetTryAgain(name), t.tryingAgainAbout(), t.letTryAgain(), () => apply({ LetTryAgain: id }));
  return [
    h("p", h("b", progressName(score)), " ", t.rightOf(score.right, assignment.words)),
    result?.earlier && h("p.faint", t.goBefore(result.earlier.right, assignment.words)),
    result?.may_catch_up && score.progress !== "finished" && h("p.faint", t.mayCatchUp()),
    !(route.isOneOff && assignment.is_live) && h("div.menu",
      isKeptOut && score.progress !== "finished" && !result?.may_catch_up && button(t.letCatchUp(), () => apply({ LetCatchUp: id })),
      score.progress !== "not_begun" && button(t.letTryAgain(), askToLetTry)),
  ];
}

/** @param {Marks} marks @param {PupilRow} row @param {number} word @param {boolean} isFirst @returns {Node} */
function markLine({ grid, assignment }, { id: pupil, cells }, word, isFirst) {
  const cell = cells[word];
  const is_right = cell.is_overruled ? null : !cell.is_right;
  const label = is_right === null ? t.takeRulingBack() : t.countAs(is_right);
  return h("li", h("b.mark", { class: kindOfMark(cell), "aria-hidden": true }, cell.symbol),
    h("div", h("b", h("bdi", grid.about.words[word])), " ", h("small", cell.text || t.legendNotDone())),
    smallButton(label, () => change({ Assignment: [assignment.id, { Overrule: { pupil, word, is_right } }] }, refresh), { "data-first": isFirst }));
}
