// The screens of classes, and the browser's history. A key or a card's code arrives after #, which no
// server log sees, and is taken out of the address at once: the screen may be projected, or shared.

/** @import { Route } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { remember } from "../lib/storage.js";
import { redraw, state } from "../model/state.js";
import { confirmFirst } from "../screens/parts.js";
import { isCardCode, isClassCode, linkedCode, readCode } from "./codes.js";
import { codeInAddress, keptInHistory, leave } from "./seat.js";

/** @param {string} text a key, or a link that holds one @returns {string | null} */
export function readKey(text) {
  const key = text.replace(/^.*key=/, "").replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z0-9]{24}$/.test(key) ? (key.match(/.{6}/g) ?? []).join("-") : null;
}

/** @param {string} key @returns {string} */
export function teachersLink(key) {
  return `${location.origin}${location.pathname}#key=${key}`;
}

/** @param {"pushState" | "replaceState"} how @returns {void} */
export function noteInHistory(how) {
  const { route } = state;
  const code = route ? route.at === "class-door" && route.code : codeInAddress();
  const hash = route && route.at !== "class-door" ? "#desk" : "";
  history[how]({ visit: keptInHistory(), route }, "", location.pathname + (code ? `?code=${code}` : "") + hash);
}

/** Where a roster or a list is pasted. @returns {HTMLTextAreaElement | null} */
function pastingField() {
  return document.querySelector(".of-classes textarea");
}

/** @returns {boolean} */
export function hasUnsavedWork() {
  return Boolean(pastingField()?.value.trim() || (state.route?.at === "list" && state.list?.rows.length && !state.list.isInUse));
}

/** @param {() => void} goOn @returns {void} */
export function askToDropWork(goOn) {
  confirmFirst(t.askToDropWork(), t.changesNotSaved(), t.dropTheChanges(), () => {
    state.list = null;
    pastingField()?.form?.reset();
    goOn();
  });
}

/** Whoever comes to a class's door anew has to say who she is. @param {Route | null} route @returns {void} */
function setRoute(route) {
  if (route?.at === "list" || state.route?.at === "list") state.list = null;
  Object.assign(state, { route: route && { ...route }, card: null, dialog: null, notice: "", choosesPurpose: false });
  scrollTo(0, 0);
  redraw();
}

/** A screen whose work is done is replaced. @param {Route | null} route @param {"pushState" | "replaceState"} how @returns {void} */
export function show(route, how = "pushState") {
  if (how === "pushState" && hasUnsavedWork()) return askToDropWork(() => show(route, how));
  setRoute(route);
  noteInHistory(how);
}

/** The key is of a desk, or of one lesson or homework. @param {string} key @param {"pushState" | "replaceState"} [how] @returns {void} */
export function openKey(key, how) {
  remember("given key", key, "sessionStorage");
  show({ at: "given-key" }, how);
}

/** @param {string} code of a class or a card @param {"pushState" | "replaceState"} [how] @returns {void} */
export function openClassCode(code, how) {
  if (state.visit) leave();
  show({ at: "class-door", code: isClassCode(code) ? code : null }, how);
  if (isCardCode(code)) state.card = code;
}

/** Returns whether the address has a key or a card. @returns {boolean} */
export function takeSecretFromAddress() {
  const [key, card] = [readKey(location.hash), readCode(location.hash) ?? linkedCode() ?? ""];
  if (key) openKey(key, "replaceState");
  else if (isCardCode(card)) openClassCode(card, "replaceState");
  else if (location.hash.startsWith("#key=")) state.notice = t.linkIsNotWhole();
  return key !== null || isCardCode(card);
}

/** Shows what the history's entry or else the address names. @returns {void} */
export function followAddress() {
  const [code, { notice }] = [linkedCode() ?? "", state];
  if (history.state?.route || history.state?.visit?.token) setRoute(history.state.route ?? null);
  else if (isClassCode(code)) setRoute({ at: "class-door", code });
  else setRoute(location.hash === "#desk" ? { at: "desk" } : null);
  if (location.hash.startsWith("#key=")) state.notice = notice;
}
