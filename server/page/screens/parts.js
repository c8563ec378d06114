// Small parts that many screens use.

/** @import { Child, Node, Props } from "../lib/dom.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { copy } from "../lib/sharing.js";
import { openDialog, closeDialog, toast } from "../model/state.js";

/** Outlines on a grid of 24. */
const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  sound: "M4 9v6h4l5 4V5L8 9zM16.500 9a4 4 0 010 6M19 6a8 8 0 010 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  chat: "M4 5h16v11H11l-5 4v-4H4z",
  speech: "M4 5h16v11H11l-5 4v-4H4zM9 9v3M12 8v5M15 9v3",
  type: "M2 19L8 5l6 14M4 14.500h8M22 19v-7M22 15.500a3.300 3.300 0 10-6.600 0 3.300 3.300 0 006.600 0",
  test: "M6 3h12v18H6zM9 8h6M9 12h6M9 16l1.500 1.500L14 15",
  send: "M5 12h14M13 6l6 6-6 6",
  party: "M4 20l4-12 8 8zM13 7l1-3M17 11l3-1M16 7l3-3",
  bot: "M5 9h14v10H5zM12 9V5M9.500 13v2M14.500 13v2M2 13v2M22 13v2",
  day: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  lesson: "M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 9h6M7 12h9",
  homework: "M3 11l9-7 9 7M5 10v10h14V10M9 14l2 2 4-4",
  race: "M5 21V4M5 5h14l-3 4 3 4H5",
  wheel: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M4.200 7.500l15.600 9M4.200 16.500l15.600-9",
  setters: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  class: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  file: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name @returns {Node} */
export function icon(name) {
  return h(`svg.icon.${name}-icon`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/** @param {Child} label @param {() => void} onclick @param {Props} props @returns {Node} */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/** @param {Icon} name @param {string} label @param {() => void} onclick @param {Child} [badge] @returns {Node} */
export function iconButton(name, label, onclick, badge) {
  return h("button.round", { type: "button", onclick, "aria-label": label, title: label }, icon(name), badge);
}

/** For `onmousedown`: a click leaves the focus where it is, so that Enter and Space do not repeat it.
 * @param {Event} event @returns {void} */
export function keepFocus(event) {
  event.preventDefault();
}

/** A large button with a picture and a line of explanation.
 * @param {Icon} picture @param {string} title @param {string} about @param {() => void} onclick
 * @param {Props} props @returns {Node} */
export function choice(picture, title, about, onclick, props = {}) {
  return h(`button.choice.${picture}-choice`, { type: "button", onclick, ...props },
    h("span.picture", icon(picture)), h("span.words", h("b", title), " ", h("small", about)));
}

/** `onsubmit` gets the named fields, trimmed. Unless it returns `false`, they are then emptied.
 * @param {string} classes @param {(values: Record<string, string>) => unknown} onsubmit
 * @param {...Child} children @returns {Node} */
export function form(classes, onsubmit, ...children) {
  /** @param {SubmitEvent} event @returns {void} */
  const submit = (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    if (onsubmit(Object.fromEntries(values)) !== false) element.reset();
  };
  return h("form", { class: classes, onsubmit: submit }, children);
}

/** No help from the keyboard: it would spell for a pupil, and mangle a code. */
export const UNAIDED = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };

/** @param {string} label @param {Props} props @returns {Node} */
export function field(label, props) {
  return h("label.field", h("span", label), h("input", { ...UNAIDED, ...props }));
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} onchange @returns {Node} */
export function checkBox(label, isOn, onchange) {
  const drawn = (/** @type {HTMLInputElement} */ box) => (box.checked = isOn);
  return h("label.check", h("input", { type: "checkbox", drawn, onchange: (/** @type {any} */ event) => onchange(event.target.checked) }), label);
}

/** @param {string} label @param {string} value @param {[string, string][]} options each value and its name
 * @param {(value: string) => void} onchoose @returns {Node} */
export function select(label, value, options, onchoose) {
  return h("label.field", { key: label }, h("span", label), h("select", {
    onchange: (/** @type {any} */ event) => onchoose(event.target.value),
    // The state decides, but not while somebody is choosing.
    drawn: (/** @type {HTMLSelectElement} */ element) => {
      if (element.dataset.value !== value || (element !== document.activeElement && element.value !== value)) element.value = value;
      element.dataset.value = value;
    },
  }, options.map(([one, name]) => h("option", { key: one, value: one }, name))));
}

/** @param {string} label @param {string} text @param {Props} props @returns {Node} */
export function copyButton(label, text, props = {}) {
  const showText = () => openDialog(t.copyThis(), () => h("p.link", text));
  return button(label, () => void copy(text).then((worked) => (worked ? toast(t.copied(), "good") : showText())), props);
}

/** @param {string} question @param {string} consequence @param {string} label @param {() => void} action
 * @returns {void} */
export function confirmFirst(question, consequence, label, action) {
  openDialog(question, () => [
    h("p", consequence),
    h("div.row", button(t.noGoBack(), closeDialog), button(label, () => (closeDialog(), action()), { class: "danger" })),
  ]);
}

/** @returns {Node} */
export function logo() {
  const tile = (/** @type {string} */ letter, /** @type {number} */ index) => h("span", { vars: { index }, "aria-hidden": true }, letter);
  return h("h1.logo", { "aria-label": "wordrace" }, [..."WORDRACE"].map(tile));
}

/** For a screen's `created`: a keyboard or a screen reader goes on from its start.
 * @param {HTMLElement} element @returns {void} */
export function takeFocus(element) {
  if (document.activeElement !== document.body) return;
  const wanted = element.querySelector("[data-first]");
  (wanted instanceof HTMLElement ? wanted : element).focus({ preventScroll: true });
}
