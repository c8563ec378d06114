// Opening the marks that a teacher key opens. The key stands after #, which no server log sees.

import { t } from "../lib/catalogue.js";
import { state } from "../model/state.js";
import { pageAddress } from "./seat.js";
import { confidentially, send } from "./socket.js";

/** @param {string} text a key, or a link that holds one @returns {string | null} */
export function readKey(text) {
  const key = text.replace(/^.*key=/, "").replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z0-9]{24}$/.test(key) ? (key.match(/.{6}/g) ?? []).join("-") : null;
}

/** @param {string} key @returns {string} */
export function marksLink(key) {
  return `${pageAddress()}#key=${key}`;
}

/** Shows the marks that the address names, or none. @returns {void} */
export function followAddress() {
  const key = readKey(location.hash);
  if (!key && location.hash.startsWith("#key=")) state.notice = t.linkIsNotWhole();
  if (key === state.marks?.key) return;
  state.marks = key ? { key } : null;
  askForMarks();
}

/** @param {string | null} key @returns {void} */
export function showMarks(key) {
  const url = location.pathname + location.search + (key ? `#key=${key}` : "");
  history[key ? "pushState" : "replaceState"](history.state, "", url);
  state.dialog = null;
  followAddress();
}

/** @returns {void} */
export function askForMarks() {
  const key = state.marks?.key;
  if (key) confidentially(() => send({ Marks: { key, page: 0 } }));
}

/** @param {"close" | "reopen" | "delete"} change @returns {void} */
export function changeHomework(change) {
  const key = state.marks?.key;
  if (key) confidentially(() => send({ ChangeHomework: { key, change } }));
}
