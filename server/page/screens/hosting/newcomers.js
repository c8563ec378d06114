// Those whom the host has yet to let in, and those whom she has put out. A big screen shows no such name unasked.

/** @import { Child } from "../../lib/dom.js" */
/** @import { View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { mayBeProjected } from "../../model/queries.js";
import { closeDialog, toast } from "../../model/state.js";
import { sendHost } from "../../net/socket.js";
import { openLive } from "../menu.js";
import { button } from "../parts.js";

/** @param {View} view @returns {Child} */
export function newcomers(view) {
  const { waiting } = view.class;
  const unnamed = [h("p", t.countWaiting(waiting.length)), button(t.seeWho(), () => openLive(t.newcomers(), inDialog), { class: "primary" })];
  return waiting.length > 0 && h("div.card.row.newcomers", { role: "group", "aria-label": t.newcomers() }, mayBeProjected(view) ? unnamed : firstWaiting(view));
}

/** @param {View} view @returns {Child} */
function inDialog(view) {
  return view.class.waiting.length ? [h("div.row.newcomers", firstWaiting(view)), othersWaiting(view)] : h("p", { created: closeDialog });
}

/** So that she lets in nobody whose name she has not seen. @param {View} view @returns {Child} */
function othersWaiting({ class: { waiting } }) {
  return h("ul.tags", waiting.slice(1).map((name) => h("li", { key: name }, h("bdi", name))));
}

/** @param {View} view @returns {Child} */
function firstWaiting({ class: { waiting } }) {
  const [name] = waiting;
  return [
    h("p", filled(t.waitingToComeIn(waiting.length - 1, SLOT), h("b", h("bdi", name)))),
    button(t.letIn(), () => sendHost({ Approve: name }), { class: "primary" }),
    waiting.length > 1 && button(t.letAllIn(), () => sendHost({ Approve: null })),
    button(t.refuse(), () => sendHost({ Kick: name })),
  ];
}

/** For the menu. @param {View} view @returns {Child} */
export function readmissions(view) {
  /** @param {View} now @returns {Child} */
  const buttons = (now) => now.class.removed.map((name) => button(t.letBack(name), () => sendHost({ Approve: name }, { done: () => toast(t.canJoinAgain(name)) }), { key: name }));
  const inDialog = (/** @type {View} */ now) => (now.class.removed.length ? buttons(now) : h("p", { created: closeDialog }));
  return mayBeProjected(view) ? view.class.removed.length > 0 && button(t.letSomebodyBack(), () => openLive(t.letSomebodyBack(), inDialog)) : buttons(view);
}
