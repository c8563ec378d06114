// The keys of lessons and homework without a class, so that their marks can be found again. A tab keeps
// them while it lives, and the browser only if she says so, since pupils may use it next.

/** @import { KeptKey } from "./types.js" */
import { formats } from "../lib/languages.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {"localStorage" | "sessionStorage"} Place */

const MOST = 30;

/** @param {Place} place @returns {KeptKey[]} */
function keysIn(place) {
  return recall("teacher keys", place) ?? [];
}

/** @param {Place} place @param {string} key @param {KeptKey[]} entries to stand for it @returns {void} */
function replaceIn(place, key, entries) {
  remember("teacher keys", [...entries, ...keysIn(place).filter((kept) => kept.key !== key)].slice(0, MOST), place);
}

/** The tab's come first, and of each the latest. @returns {KeptKey[]} */
export function keptKeys() {
  return [...keysIn("sessionStorage").filter(({ key }) => !isKeyRemembered(key)), ...keysIn("localStorage")];
}

/** @param {string} key @returns {boolean} */
export function isKeyRemembered(key) {
  return keysIn("localStorage").some((kept) => kept.key === key);
}

/** @param {string} key @param {string} title @returns {void} */
export function keepKey(key, title) {
  if (keptKeys().some((kept) => kept.key === key)) return;
  const date = new Date().toLocaleString(formats(), { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  replaceIn("sessionStorage", key, [{ key, title, date }]);
}

/** @param {string} key @param {boolean} isOn @returns {void} */
export function setKeyRemembered(key, isOn) {
  const entries = keptKeys().filter((kept) => kept.key === key);
  replaceIn("sessionStorage", key, entries);
  replaceIn("localStorage", key, isOn ? entries : []);
}

/** @param {string} key @returns {void} */
export function forgetKey(key) {
  replaceIn("sessionStorage", key, []);
  replaceIn("localStorage", key, []);
}

/** For a tab that a pupil takes over. @returns {void} */
export function forgetKeysOfThisTab() {
  remember("teacher keys", null, "sessionStorage");
}
