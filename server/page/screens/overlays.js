// What lies over any screen: the dialog, a passing message, and word of a lost connection.

/** @import { Child } from "../lib/dom.js" */
import { t } from "../lib/catalogue.js";
import { isSecondClick } from "../lib/clicks.js";
import { h } from "../lib/dom.js";
import { closeDialog, state } from "../model/state.js";
import { iconButton } from "./parts.js";

/** @returns {Child} */
export function overlays() {
  const { dialog, toast, link } = state;
  const messages = h("div.messages", { role: "status" },
    link === "lost" && h("p.toast.lost", t.noConnection()),
    link === "silent" && h("p.toast.lost", t.noAnswerYet()),
    toast && h("p.toast", { key: toast.text, class: toast.tone }, toast.text));
  const props = {
    "aria-labelledby": dialog && "dialog-title",
    drawn: openOrClose,
    onclose: (/** @type {any} */ event) => event.target.open || closeDialog(),
    oncancel: closeDialog,
    onmousedown: (/** @type {MouseEvent} */ event) => event.target === event.currentTarget && !isSecondClick(event) && closeDialog(),
  };
  return [
    // An open dialog covers everything else, and hides it from a screen reader.
    !dialog && messages,
    h("dialog", props, dialog && [
      h("div.sheet", { key: dialog.title, class: dialog.isWide && "wide", created: focusFirst },
        h("div.row.title", h("h2", { id: "dialog-title" }, dialog.title), iconButton("close", t.close(), closeDialog)),
        dialog.content()),
      messages,
    ]),
  ];
}

/** @param {HTMLDialogElement} element @returns {void} */
function openOrClose(element) {
  if (element.open && !state.dialog) element.close();
}

/** @param {HTMLElement} sheet @returns {void} */
function focusFirst(sheet) {
  const dialog = sheet.closest("dialog");
  if (!dialog?.open) dialog?.showModal();
  const first = sheet.querySelector("[data-first]") ?? sheet.querySelector("button");
  if (first instanceof HTMLElement) first.focus();
}
