// Small parts that the screens of classes share.

/** @import { Child, Node, Props } from "../lib/dom.js" */
/** @import { Id, Route } from "../model/types.js" */
/** @import { Known } from "./server.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { dateWith } from "../lib/format.js";
import { state } from "../model/state.js";
import { show } from "../net/routes.js";
import { face } from "../screens/faces.js";
import { button, iconButton, takeFocus } from "../screens/parts.js";

/** A whole screen under its title. Back leads to a route, or does what it is given.
 * @param {{ title: Child, back: Route | null | (() => void), beside?: Child, look?: string, key?: string, created?: () => void }} frame
 * @param {...Child} content @returns {Node} */
export function page({ title, back, beside, look, key = JSON.stringify([state.route, look]), created }, ...content) {
  const begin = (/** @type {HTMLElement} */ element) => (created?.(), takeFocus(element));
  return h("main.page.of-classes", { key, class: look, tabindex: -1, created: begin },
    h("div.row.title.unprinted", iconButton("back", t.back(), typeof back === "function" ? back : () => show(back)), h("h1", title), beside),
    state.notice && h("p.card.problem.unprinted", { role: "alert" }, state.notice),
    content);
}

/** Why there is nothing to show yet, or why what is shown may be old. @param {...Known<unknown>} answers @returns {Child} */
export function waitingOrProblem(...answers) {
  const refused = answers.find(({ refusal }) => refusal);
  if (refused) return refused.refusal?.message !== state.notice && h("p.card.problem.unprinted", { role: "alert" }, refused.refusal?.message, refused.value !== null && [" ", t.mayBeOutOfDate()]);
  return answers.some(({ value }) => value === null) && h("p.faint", t.oneMoment());
}

/** @param {string} title @param {Child} beside @param {...Child} content @returns {Node} */
export function section(title, beside, ...content) {
  return h("section.card.stack", { key: title, "aria-label": title }, h("div.row.title.wrapping", h("h2", title), beside), content);
}

/** @param {Child} label @param {() => void} onclick @param {Props} props @returns {Node} */
export function smallButton(label, onclick, props = {}) {
  return button(label, onclick, { class: "small", ...props });
}

/** Neighbours on a roster differ in colour. @param {Id} id @param {string} name @returns {Child} */
export function faceAndName(id, name) {
  return [face({ id: Number(id.slice(-2)), name }), h("bdi", name)];
}

/** @param {string} date @returns {string} */
export function shortDate(date) {
  return dateWith(date, { day: "numeric", month: "short" });
}

/** @param {string} date @returns {string} */
export function dateWithYear(date) {
  return dateWith(date, { day: "numeric", month: "long", year: "numeric" });
}

/** @param {string} date @param {number} days @returns {string} */
export function daysAfter(date, days) {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}
