// Loads the screens in teaching/, which are no part of the first load.

import { redraw } from "../model/state.js";

/** @typedef {typeof import("../teaching/all.js")} Teaching */

const RELOAD_MS = 1500;

/** @type {Teaching | null} */
let loaded = null;
/** @type {Promise<Teaching> | null} */
let loading = null;

/** A browser does not ask again for a module that it failed to get. A reload keeps the seat.
 * @returns {Promise<Teaching>} */
export function loadTeaching() {
  loading ??= import("../teaching/all.js").then((screens) => (redraw(), (loaded = screens)), reloadOnceReachable);
  return loading;
}

/** @returns {Promise<never>} */
function reloadOnceReachable() {
  setTimeout(() => fetch(location.pathname, { method: "HEAD" }).then(() => location.reload(), reloadOnceReachable), RELOAD_MS);
  return new Promise(() => {});
}

/** `null` until they are there, and the page is drawn again. @returns {Teaching | null} */
export function teaching() {
  void loadTeaching();
  return loaded;
}
