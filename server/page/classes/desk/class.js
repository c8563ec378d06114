// One class: its code, and tabs for its work, pupils, progress and settings.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { AssignmentRecord, ClassRecord, ClassSummary, ClassTab, RouteAt } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { longDate } from "../../lib/format.js";
import { state, toast } from "../../model/state.js";
import { grouped } from "../../net/codes.js";
import { noteInHistory, show } from "../../net/routes.js";
import { linkTo } from "../../screens/hosting/invitation.js";
import { button, confirmFirst, copyButton, field, form } from "../../screens/parts.js";
import { dateWithYear, page, section, smallButton, waitingOrProblem } from "../parts.js";
import { about } from "../server.js";
import { change, theClass } from "./key.js";
import { lessonButton } from "./lesson.js";
import { MAX_NAME, zoneField } from "./new-class.js";
import { progress } from "./progress.js";
import { pupils } from "./pupils.js";

/** @type {Record<ClassTab, (record: ClassRecord) => Child>} */
const TABS = { work, pupils, progress, settings };

/** @param {RouteAt<"class">} route @returns {Node} */
export function classScreen(route) {
  const answer = theClass(route.class);
  const [record, unstored] = answer.value ?? [null, 0];
  const tab = (/** @type {ClassTab} */ name) => button(t.classTab(name), () => turnTo(route, name), { "aria-pressed": route.tab === name });
  return page({ title: h("bdi", record?.about.name), back: { at: "desk" }, beside: record && about() && codeAndLink(record.about), key: route.class },
    waitingOrProblem(answer),
    unstored > 0 && h("p.card.problem", { role: "alert" }, t.answersWaitForStore(unstored)),
    record && [
      h("div.row.tabs", /** @type {ClassTab[]} */ (Object.keys(TABS)).map(tab)),
      TABS[route.tab](record),
      h("small.faint", t.classIsKeptUntil(dateWithYear(record.about.kept_until))),
    ]);
}

/** The tabs are one screen, with one entry in the history. @param {RouteAt<"class">} route @param {ClassTab} tab @returns {void} */
function turnTo(route, tab) {
  [route.tab, state.notice] = [tab, ""];
  noteInHistory("replaceState");
}

/** @param {ClassSummary} summary @returns {Child} */
function codeAndLink({ code }) {
  return code && [h("p", h("small", t.classCode()), " ", h("b.code", { id: "class-code" }, grouped(code))), copyButton(t.copyThePupilsLink(), linkTo(code), { class: "small" })];
}

/** @param {ClassRecord} record @returns {Child} */
function work({ about: { id }, assignments }) {
  return section(t.classTab("work"), button(t.setWork(), () => show({ at: "setting", class: id }), { class: "primary" }),
    assignments.length ? h("ul.lines", [...assignments].reverse().map((one) => workLine(id, one))) : h("p.faint", t.noWorkYet()));
}

/** @param {AssignmentRecord} assignment @returns {string} */
export function describe({ is_test, is_live, is_on, is_closed, words, due }) {
  const when = is_live ? t.lessonState(is_on ? "on" : is_closed ? "over" : "ready") : is_closed ? t.closedToPupils() : due && t.dueOn(longDate(due));
  return [t.kindAndWords(is_test, words), when].filter(Boolean).join(" ");
}

/** @param {string} classId @param {AssignmentRecord} assignment @returns {Node} */
function workLine(classId, assignment) {
  const given = assignment.results.filter((result) => result !== null);
  const finished = given.filter((result) => result.score.progress === "finished").length;
  return h("li", { key: assignment.id },
    h("div", h("b", h("bdi", assignment.name)), " ", h("small", describe(assignment))),
    h("div.how-far", h("small", t.finishedOf(finished, given.length)), h("span.progress", { vars: { done: finished / (given.length || 1) } })),
    assignment.is_live && !assignment.is_closed && lessonButton(assignment),
    smallButton(t.marks(), () => show({ at: "marks", class: classId, assignment: assignment.id })));
}

/** @param {ClassRecord} record @returns {Child} */
function settings({ about: { id, name, zone } }) {
  const remove = () => change({ Class: [id, "Delete"] }, () => (show({ at: "desk" }, "replaceState"), toast(t.marksDeleted())));
  return [
    form("card stack", (values) => change({ Class: [id, { Describe: { name: values.name, zone: values.zone } }] }),
      h("div.fields.at-top", field(t.nameOfTheClass(), { name: "name", value: name, maxlength: MAX_NAME, required: true }), zoneField(zone)),
      h("div.row", h("button.primary", t.save()))),
    h("div.row", button(t.deleteThisClass(), () => confirmFirst(t.askToDeleteNamed(name), t.deletingClassAbout(), t.deleteThisClass(), remove), { class: "danger" })),
  ];
}
