// Numbers and letters as people read them.

import { formats } from "./languages.js";

/** Making one takes far longer than using it. @type {Map<string, Intl.NumberFormat>} */
const moneyFormats = new Map();

/** It is play money, and the same for all in a room. @param {number} amount @param {"auto" | "exceptZero"} signDisplay @returns {string} */
export function money(amount, signDisplay = "auto") {
  const key = `${document.documentElement.lang} ${signDisplay}`;
  const format = moneyFormats.get(key)
    ?? new Intl.NumberFormat(formats(), { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol", minimumFractionDigits: 0, maximumFractionDigits: 0, signDisplay });
  moneyFormats.set(key, format);
  return format.format(amount || 0);
}

/** @param {number} amount @returns {string} */
export function signedMoney(amount) {
  return money(amount, "exceptZero");
}

/** @param {string} text @returns {string} */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Upper case where that is still one letter and cannot be taken for another.
 * @param {string} letter @returns {string} */
export function capital(letter) {
  const upper = letter.toUpperCase();
  return upper.length === letter.length && letter !== "ı" ? upper : letter;
}

/** The variant of a message for this value: its own, or else that of its plural form.
 * @param {string | number | boolean} value @param {Record<string, string>} variants
 * @param {string} otherwise @returns {string} */
export function choose(value, variants, otherwise) {
  if (typeof value === "boolean") return variants[value ? "yes" : "no"];
  const plural = typeof value === "number" ? new Intl.PluralRules(document.documentElement.lang).select(value) : otherwise;
  return variants[[String(value), plural].find((key) => Object.hasOwn(variants, key)) ?? otherwise];
}

/** Such as `Ann and Bob`. @param {string[]} names @returns {string} */
export function allOf(names) {
  return new Intl.ListFormat(formats()).format(names);
}

/** @param {number} seconds @returns {string} */
export function clockTime(seconds) {
  return seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Such as `12.5`, rounded up. @param {number} milliseconds @returns {string} */
export function inSeconds(milliseconds) {
  return (Math.ceil(milliseconds / 100) / 10).toLocaleString(formats(), { minimumFractionDigits: 1 });
}

/** Today on this device, such as 2027-01-15. @returns {string} */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** This device's, such as Europe/London. @returns {string} */
export function localZone() {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

/** @param {string} date such as 2027-01-15 @param {Intl.DateTimeFormatOptions} parts @returns {string} */
export function dateWith(date, parts) {
  return new Date(`${date}T12:00`).toLocaleDateString(formats(), parts);
}

/** @param {string} date @returns {string} */
export function longDate(date) {
  return dateWith(date, { weekday: "long", day: "numeric", month: "long" });
}

/** @param {string} text @returns {string[]} */
export function lettersOf(text) {
  return text.toLowerCase().match(/\p{L}/gu) ?? [];
}
