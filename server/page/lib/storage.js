// What this browser remembers. With storage blocked, it lasts until the page is left.

/** @import { Identity } from "../model/types.js" */

/** @type {Record<"localStorage" | "sessionStorage", Map<string, unknown>>} */
const fallback = { localStorage: new Map(), sessionStorage: new Map() };

/** @param {string} key @param {"localStorage" | "sessionStorage"} storage @returns {any} */
export function recall(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null") ?? fallback[storage].get(key) ?? null;
  } catch {
    return fallback[storage].get(key) ?? null;
  }
}

/** @param {string} key @param {unknown} value @param {"localStorage" | "sessionStorage"} storage
 * @returns {void} */
export function remember(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    fallback[storage].set(key, value);
  }
}

/** To the other tabs. Firefox counts it as storage, and refuses it where that is blocked.
 * @param {string} name @returns {BroadcastChannel | null} */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}

/** @returns {string[]} */
function keys() {
  try {
    return [...Object.keys(localStorage), ...fallback.localStorage.keys()];
  } catch {
    return [...fallback.localStorage.keys()];
  }
}

/** The secret behind a name's record: the same for `dana` and `Dana`, unless each has one already. Its key and
 * form are released, and must not change.
 * @param {string} name @returns {Identity} */
export function identityOf(name) {
  const folded = (/** @type {string} */ text) => text.normalize().toUpperCase().toLowerCase();
  const key = `identity ${name}`;
  const stored = recall(key) ?? recall(keys().sort().find((other) => folded(other) === folded(key)) ?? key);
  if (!stored) remember(key, [...crypto.getRandomValues(new Uint8Array(16))]);
  return stored ?? recall(key);
}
