// The page's language, which the server has chosen, and that of the words, which it suggests.

import { t } from "./catalogue.js";
import { recall, remember } from "./storage.js";

/** @param {"locales" | "packs"} name @returns {string[]} the codes of the languages that the server has them in */
export function offered(name) {
  return document.querySelector(`meta[name=${name}]`)?.getAttribute("content")?.split(" ") ?? [];
}

/** Such as `fr`. @returns {string} */
export function pageLanguage() {
  return document.documentElement.lang.split("-")[0];
}

/** By whose rules numbers and dates are written: this browser's kind of the page's language, such as `fr-CA`.
 * @returns {string} */
export function formats() {
  return navigator.languages.find((tag) => new RegExp(`^${document.documentElement.lang}-[A-Z]{2}$`).test(tag)) ?? t.formats();
}

/** @returns {string} */
export function wordsLanguage() {
  return [recall("words language"), pageLanguage()].find((code) => offered("packs").includes(code)) ?? "en";
}

/** The suggested one is no choice, and follows the page's language from then on. @param {string} code @returns {void} */
export function chooseWordsLanguage(code) {
  remember("words language", code === pageLanguage() ? null : code);
}

/** The server answers that address in that language, and remembers it in a cookie. @param {string} tag @returns {void} */
export function choosePageLanguage(tag) {
  const address = new URL(location.href);
  address.searchParams.set("locale", tag);
  history.replaceState(history.state, "", address);
  location.reload();
}

/** Whoever is sent this address is to read their own language. @returns {void} */
export function dropLocaleFromAddress() {
  const address = new URL(location.href);
  if (!address.searchParams.has("locale")) return;
  address.searchParams.delete("locale");
  history.replaceState(history.state, "", address);
}

/** The open room for words in her language. @returns {string} */
export function mainRoom() {
  return wordsLanguage() === "en" ? "main" : `main-${wordsLanguage()}`;
}

/** @param {string} code @param {string} reader the language to name it in @returns {string} */
export function languageName(code, reader = document.documentElement.lang) {
  return new Intl.DisplayNames(reader, { type: "language" }).of(code) ?? code;
}
