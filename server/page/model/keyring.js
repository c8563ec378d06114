// The teacher keys that this browser has been given, so that marks can be found again.

/** @import { KeptKey } from "./types.js" */
import { formats } from "../lib/languages.js";
import { recall, remember } from "../lib/storage.js";

const MOST = 30;

/** The latest first. @returns {KeptKey[]} */
export function keptKeys() {
  return recall("teacher keys") ?? [];
}

/** @param {string} key @param {string} title @returns {void} */
export function keepKey(key, title) {
  if (keptKeys().some((kept) => kept.key === key)) return;
  const date = new Date().toLocaleString(formats(), { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  remember("teacher keys", [{ key, title, date }, ...keptKeys()].slice(0, MOST));
}

/** @param {string} key @returns {void} */
export function forgetKey(key) {
  remember("teacher keys", keptKeys().filter((kept) => kept.key !== key));
}
