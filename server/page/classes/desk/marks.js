// The marks of one assignment: a pupil in each row and a word in each column.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { AssignmentChange, AssignmentRecord, ClassRecord, MarksGrid, Progress, PupilRow, Route, RouteAt } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { longDate } from "../../lib/format.js";
import { forgetKey } from "../../model/keyring.js";
import { openDialog, state, toast } from "../../model/state.js";
import { show, teachersLink } from "../../net/routes.js";
import { linkTo } from "../../screens/hosting/invitation.js";
import { rememberKeyBox } from "../../teaching/key.js";
import { button, confirmFirst, copyButton, field, form } from "../../screens/parts.js";
import { figures } from "../../endings/records.js";
import { dateWithYear, page, section, smallButton, waitingOrProblem } from "../parts.js";
import { about } from "../server.js";
import { describe } from "./class.js";
import { change, download, key, theClass, theMarks } from "./key.js";
import { lessonButton } from "./lesson.js";
import { MAX_NAME } from "./new-class.js";
import { kindOfMark, openPupilsMarks, progressName } from "./pupils-marks.js";
import { forgetKeyButton } from "./start.js";

/** With more words, the headings stand upright to save room. */
const MOST_LEVEL_HEADINGS = 8;
/** @type {Progress[]} */
const PROGRESSES = ["finished", "begun", "not_begun"];

/** @typedef {{ route: RouteAt<"marks">, grid: MarksGrid, record: ClassRecord, assignment: AssignmentRecord }} Marks */

/** @param {RouteAt<"marks">} route @returns {Marks | null} */
export function marksAt(route) {
  const [grid, record] = [theMarks(route.assignment).value, theClass(route.class).value?.[0]];
  const assignment = record?.assignments.find(({ id }) => id === route.assignment);
  return grid && record && assignment ? { route, grid, record, assignment } : null;
}

/** @param {RouteAt<"marks">} route @returns {Route | null} */
function parentOf(route) {
  return !route.isOneOff ? { at: "class", class: route.class, tab: "work" } : state.visit ? null : { at: "desk" };
}

/** @param {Marks} marks @returns {string} */
function titleOf({ route, grid: { about: { name, code, set } } }) {
  return !route.isOneOff ? name : code ? t.homeworkCalled(code) : t.lessonOf(longDate(set));
}

/** @param {RouteAt<"marks">} route @returns {Node} */
export function marksScreen(route) {
  const marks = marksAt(route);
  const className = marks?.record.about.name;
  return page({ title: h("bdi", marks ? titleOf(marks) : t.marks()), back: parentOf(route), beside: className && h("span.tag", h("bdi", className)), look: "marks" },
    waitingOrProblem(theMarks(route.assignment), theClass(route.class)),
    marks && [summary(marks), actions(marks), route.isOneOff && rememberKeyBox(key(), titleOf(marks)), table(marks), spellings(marks.grid), management(marks)],
    route.isOneOff && forgetKeyButton());
}

/** @param {Marks} marks @returns {Child} */
function summary({ route, grid: { about: { unstored, expires }, pupils, hardest }, assignment }) {
  return [
    unstored > 0 && h("p.card.problem", { role: "alert" }, t.answersWaitForStore(unstored)),
    h("p.faint", describe(assignment), route.isOneOff && [" ", t.keptUntil(dateWithYear(expires))]),
    figures(PROGRESSES.map((progress) => [t.progressName(progress), pupils.filter(({ score }) => score.progress === progress).length])),
    hardest && h("p", h("b", t.hardestWords()), " ", hardest),
  ];
}

/** @param {Marks} marks @returns {Node} */
function actions(marks) {
  const { route, record, assignment: { id, set, due } } = marks;
  const [{ name, code }, { isOneOff }, back] = [record.about, route, state.route ?? route];
  const fileName = t.marksFileName([name, titleOf(marks)].join(" ").trim(), set);
  return h("div.row.wrapping",
    downloads((is_workbook) => ({ DownloadMarks: { assignment: id, is_workbook } }), fileName),
    smallButton(t.sheetForHome(), () => show({ at: "sheet", place: { Assignment: id }, name: titleOf(marks), due, code, back, isOneOff })),
    isOneOff && [copyButton(t.copyMyLink(), teachersLink(key()), { class: "small" }), code && about() && copyButton(t.copyThePupilsLink(), linkTo(code), { class: "small" })]);
}

/** @param {(isWorkbook: boolean) => Parameters<typeof download>[0]} request @param {string} fileName @returns {Child} */
export function downloads(request, fileName) {
  return [smallButton(t.downloadAsWorkbook(), () => download(request(true), `${fileName}.xlsx`)), smallButton(t.downloadAsCsv(), () => download(request(false), `${fileName}.csv`))];
}

/** @param {Marks} marks @returns {Child} */
function table({ route, grid: { about: { words: spelt, is_test }, pupils, words } }) {
  if (!pupils.length) return h("p.card", t.nobodyHasBegun());
  /** @param {PupilRow} pupil @returns {Node} */
  const row = ({ id, name, score, cells }) => h("tr", { key: id },
    h("th", { scope: "row" }, button([h("bdi", name), " ", h("small", progressName(score))], () => openPupilsMarks(route, id, name), { class: "quiet" })),
    h("td", h("b", score.right)),
    cells.map((cell, word) => h("td", { class: kindOfMark(cell), title: cell.text, onclick: () => openPupilsMarks(route, id, name, word) },
      h("span", { "aria-hidden": true }, cell.symbol, cell.was_right_again && h("sup", "✓")), h("span.unseen", cell.text || t.legendNotDone()))));
  return [
    h("div.scrolling.card", { tabindex: 0, role: "group", "aria-label": t.marksByPupilAndWord() }, h("table.grid",
      h("thead", h("tr", h("th", { scope: "col" }, t.pupil()), [t.right(), ...spelt].map((word) => h("th", { scope: "col" }, h("span", { class: spelt.length > MOST_LEVEL_HEADINGS && "upright" }, word))))),
      h("tbody", pupils.map(row)),
      h("tfoot", h("tr", h("th", { scope: "row" }, t.rightFirstTime()), h("td"), words.map(([right]) => h("td", right)))))),
    legend(is_test),
    h("small.faint", t.tapAMark()),
  ];
}

/** @param {boolean} isTest @returns {Node} */
function legend(isTest) {
  const ofPractice = [["nearly", "?", t.legendHelped()], ["nearly", "2", t.legendMistakes()], ["", "…", t.legendBegun()]];
  const all = [["right", "✓", t.legendRight()], ["right", "✓*", t.legendSeen()], ...(isTest ? [] : ofPractice), ["wrong", "✗", t.legendNotSolved()], ["", "·", t.legendNotDone()], ["overruled", "✓", t.legendOverruled()]];
  return h("ul.legend.grid", all.map(([kind, symbol, meaning]) => h("li", h("b", { class: kind }, symbol), meaning)),
    !isTest && h("li", h("b.wrong", "✗", h("sup", "✓")), t.legendRightAgain()));
}

/** @param {MarksGrid} grid @returns {Child} */
function spellings({ about: { words: spelt }, words }) {
  const typed = words.flatMap(([, , wrong], index) => (wrong ? [h("div", { translate: "no" }, h("dt", h("bdi", spelt[index])), h("dd", h("bdi", wrong)))] : []));
  return typed.length > 0 && section(t.whatPupilsTyped(), null, h("dl.spellings", typed));
}

/** @param {Marks} marks @returns {Node} */
function management({ route, record, assignment }) {
  const { id, is_live, is_on, is_closed } = assignment;
  const apply = (/** @type {AssignmentChange} */ wanted) => change({ Assignment: [id, wanted] });
  const remove = () => change({ Assignment: [id, "Delete"] }, () => {
    if (route.isOneOff) forgetKey(key());
    show(parentOf(route), "replaceState");
    toast(t.marksDeleted());
  });
  const without = record.pupils.filter((_, index) => assignment.results[index] === null);
  const giveIt = () => openDialog(t.giveItToAPupil(), () => h("div.menu", without.map((pupil) => button(h("bdi", pupil.name), () => apply({ GiveTo: pupil.id })))));
  return section(t.changeThisWork(), null, h("div.row.wrapping",
    !(route.isOneOff && is_live) && smallButton(is_live ? t.rename() : t.changeNameOrDate(), () => openDialog(t.changeThisWork(), () => description(assignment, route))),
    smallButton(t.correctTheWords(), () => show({ at: "list", place: { Assignment: id }, back: state.route ?? route, isOneOff: route.isOneOff })),
    !route.isOneOff && without.length > 0 && smallButton(t.giveItToAPupil(), giveIt),
    !route.isOneOff && is_live && [lessonButton(assignment), is_on && smallButton(t.endTheLesson(), () => confirmFirst(t.askToEndLesson(), t.endingLessonAbout(), t.endIt(), () => apply("Close")))],
    !is_live && smallButton(is_closed ? t.reopenTheHomework() : t.closeTheHomework(), () => apply(is_closed ? "Reopen" : "Close")),
    smallButton(t.delete(), () => confirmFirst(t.askToDelete(), t.thisCannotBeUndone(), t.delete(), remove), { class: "small danger" })));
}

/** @param {AssignmentRecord} assignment @param {RouteAt<"marks">} route @returns {Node} */
function description({ id, name, due, set, is_live }, { isOneOff }) {
  return form("stack", (values) => change({ Assignment: [id, { Describe: { name: values.name ?? name, due: values.due || null } }] }),
    !isOneOff && field(t.pupilsSeeItAs(), { name: "name", value: name, maxlength: MAX_NAME, required: true, "data-first": true }),
    !is_live && field(t.dueDateOptional(), { type: "date", name: "due", value: due, min: set }),
    h("button.primary", t.save()));
}
