// A class over the weeks: each pupil's results, the hardest words and the commonest wrong spellings.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { AssignmentRecord, ClassRecord, Id, PupilRecord, PupilResult } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { show } from "../../net/routes.js";
import { button, select } from "../../screens/parts.js";
import { section, shortDate } from "../parts.js";
import { chart, sparkline } from "./chart.js";
import { downloads } from "./marks.js";
import { progressName } from "./pupils-marks.js";

/** From these shares of right answers on, a cell is yellow and green. */
const [FAIR, GOOD] = [0.5, 0.8];

/** Whose line is drawn beside the class's. @type {Id} */
let compared = "";

/** Of work that is unfinished, only once it cannot be gone on with.
 * @param {AssignmentRecord} assignment @param {PupilResult | null} result @returns {number | null} */
function shareRight({ is_closed }, result) {
  const isOver = result?.score.progress === "finished" || (is_closed && !result?.may_catch_up);
  return result && isOver && result.score.done > 0 ? result.score.right / result.score.done : null;
}

/** @param {AssignmentRecord} assignment @returns {number | null} */
function classShare(assignment) {
  const shares = assignment.results.flatMap((result) => shareRight(assignment, result) ?? []);
  return shares.length ? shares.reduce((sum, share) => sum + share) / shares.length : null;
}

/** @param {AssignmentRecord} assignment @returns {string} */
function dayOf({ due, set }) {
  return due ?? set;
}

/** @param {ClassRecord} whole @returns {Child} */
export function progress(whole) {
  // A term's work may be set ahead, in any order.
  const record = { ...whole, assignments: [...whole.assignments].sort((a, b) => dayOf(a).localeCompare(dayOf(b))) };
  const { about, pupils, assignments } = record;
  if (!assignments.length) return h("p.card", t.noProgressYet());
  const index = pupils.findIndex(({ id }) => id === compared);
  const lines = [{ name: t.wholeClass(), shares: assignments.map(classShare) }];
  if (index >= 0) lines.push({ name: pupils[index].name, shares: assignments.map((one) => shareRight(one, one.results[index])) });
  /** @type {[string, string][]} */
  const names = pupils.map(({ id, name }) => [id, name]);
  return [
    section(t.rightFirstTime(), downloads((is_workbook) => ({ DownloadProgress: { class: about.id, is_workbook } }), t.progressFileName(about.name, about.today)),
      chart(assignments.map((one) => ({ name: one.name, label: shortDate(dayOf(one)) })), lines),
      h("div.fields.compared", select(t.compareAPupil(), index >= 0 ? compared : "", [["", t.nobody()], ...names], (id) => (compared = id)))),
    table(record),
    h("div.side-by-side", hardest(record), misspellings(record)),
  ];
}

/** The latest first, so that a year's table opens on this week. @param {ClassRecord} record @returns {Node} */
function table({ about, pupils, assignments }) {
  const latestFirst = [...assignments].reverse();
  /** @param {AssignmentRecord} assignment @returns {Node} */
  const heading = (assignment) => h("th", { scope: "col", key: assignment.id },
    button([h("bdi", assignment.name), " ", h("small", shortDate(dayOf(assignment)))], () => show({ at: "marks", class: about.id, assignment: assignment.id }), { class: "quiet" }));
  /** @param {PupilRecord} pupil @param {number} index @returns {Node} */
  const row = ({ id, name, to_practise }, index) => h("tr", { key: id },
    h("th", { scope: "row" }, h("bdi", name)),
    h("td", sparkline(assignments.map((one) => shareRight(one, one.results[index])))),
    h("td", { title: to_practise.join(", ") }, to_practise.length),
    latestFirst.map((one) => cell(one, one.results[index])));
  return h("div.scrolling.card.by-week", { tabindex: 0, role: "group", "aria-label": t.eachPupilOverTheWeeks() }, h("table.grid",
    h("thead", h("tr", [t.pupil(), t.overTheWeeks(), t.wordsToPractise()].map((text) => h("th", { scope: "col" }, text)), latestFirst.map(heading))),
    h("tbody", pupils.map(row))));
}

/** @param {AssignmentRecord} assignment @param {PupilResult | null} result @returns {Node} */
function cell(assignment, result) {
  if (!result) return h("td", h("span.unseen", t.wasNotGivenIt()));
  const [{ score }, share] = [result, shareRight(assignment, result)];
  const kind = share === null ? "" : share >= GOOD ? "right" : share >= FAIR ? "nearly" : "wrong";
  const text = score.progress === "not_begun" ? "·" : `${score.right}/${score.done}${score.progress === "begun" ? "…" : ""}`;
  return h("td", { class: kind, title: progressName(score) }, text, score.is_late && h("small", { "aria-hidden": true }, " ", t.late()), h("span.unseen", " ", progressName(score)));
}

/** @param {ClassRecord} record @returns {Child} */
function hardest({ hardest }) {
  return hardest.length > 0 && section(t.theHardestWords(), null, h("ul.bars", hardest.map(({ word, right, asked }) => h("li",
    h("b", { translate: "no" }, h("bdi", word)), h("span.progress", { vars: { done: right / asked } }), h("small", t.rightOfAsked(right, asked))))));
}

/** @param {ClassRecord} record @returns {Child} */
function misspellings({ misspellings }) {
  const most = misspellings[0]?.pupils;
  return misspellings.length > 0 && section(t.commonestWrongSpellings(), null, h("ul.bars.of-mistakes", misspellings.map(({ word, typed, pupils }) => h("li",
    h("span", { translate: "no" }, h("b.problem", h("bdi", typed)), " ", h("small", t.meantAs(word))), h("span.progress", { vars: { done: pupils / most } }), h("small", t.pupilCount(pupils))))));
}
