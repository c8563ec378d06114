// Loads the screens in endings/, teaching/ and classes/, which are no part of the first load.

import { redraw } from "../model/state.js";

const RELOAD_MS = 1500;

/** `get` gives `null` until they are there, and the page is drawn again.
 * @template Screens @param {() => Promise<Screens>} fetchAll
 * @returns {{ load: () => Promise<Screens>, get: () => Screens | null }} */
function onDemand(fetchAll) {
  /** @type {Screens | null} */
  let loaded = null;
  /** @type {Promise<Screens> | null} */
  let loading = null;
  const load = () => (loading ??= fetchAll().then((screens) => (redraw(), (loaded = screens)), reloadOnceReachable));
  return { load, get: () => (void load(), loaded) };
}

/** A browser does not ask again for a module that it failed to get. A reload keeps the seat. @returns {Promise<never>} */
function reloadOnceReachable() {
  setTimeout(() => fetch(location.pathname, { method: "HEAD" }).then(() => location.reload(), reloadOnceReachable), RELOAD_MS);
  return new Promise(() => {});
}

/** @param {string} path @returns {Promise<unknown>} */
function addStyles(path) {
  const href = new URL(path, import.meta.url).href;
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })));
}

export const { load: loadEndings, get: endings } = onDemand(async () => (await Promise.all([import("../endings/all.js"), addStyles("../endings/endings.css")]))[0]);

export const { load: loadTeaching, get: teaching } = onDemand(() => import("../teaching/all.js"));

export const { load: loadClasses, get: classes } = onDemand(async () => {
  const messages = `../locales/${document.documentElement.lang}-classes.js`;
  const [screens] = await Promise.all([import("../classes/all.js"), import(messages), addStyles("../classes/classes.css")]);
  return screens;
});
