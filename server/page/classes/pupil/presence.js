// Who is at this device. A tablet is handed on without a word, so a pupil who has gone quiet is signed out.

/** @import { Child, Node } from "../../lib/dom.js" */
import { t } from "../../lib/catalogue.js";
import { openChannel } from "../../lib/storage.js";
import { roomCode } from "../../model/queries.js";
import { closeDialog, redraw, state } from "../../model/state.js";
import { leave } from "../../net/seat.js";
import { button } from "../../screens/parts.js";

const MINUTE_MS = 60_000;
const tabs = openChannel("pupils");

/** By the wall clock, which goes on while a device sleeps. */
let lastSignOfLife = Date.now();
let wasHidden = document.hidden;

/** How long she may be quiet. In a live lesson she may be waiting for the class. @returns {number} */
function patience() {
  const { view } = state;
  const isOver = view?.phase === "Finished";
  if (view && !isOver && (roomCode(view) || view.exercise.waits_for_store)) return 45 * MINUTE_MS;
  if (wasHidden) return MINUTE_MS;
  return (view && !isOver ? 5 : 2) * MINUTE_MS;
}

/** @returns {void} */
export function signOut() {
  if (!state.card) return;
  state.card = null;
  if (state.visit) leave();
  closeDialog();
  redraw();
}

/** A card that is scanned opens a new tab, and the last child's must not stay behind it. @returns {void} */
export function noteArrival() {
  lastSignOfLife = Date.now();
  tabs?.postMessage("arrived");
}

/** Returns whether she was signed out. @returns {boolean} */
function signOutIfGone() {
  const isGone = state.card !== null && Date.now() - lastSignOfLife > patience();
  if (isGone) signOut();
  return isGone;
}

/** @param {Event} event @returns {void} */
function onGesture(event) {
  if (signOutIfGone()) event.stopImmediatePropagation();
  lastSignOfLife = Date.now();
}

tabs?.addEventListener("message", signOut);
addEventListener("pagehide", signOut);
["click", "keydown"].forEach((gesture) => addEventListener(gesture, onGesture, true));
document.addEventListener("visibilitychange", () => {
  signOutIfGone();
  wasHidden = document.hidden;
});
let phase = state.view?.phase;
setInterval(() => {
  // The end of a lesson that she has waited for starts her time anew.
  if (phase !== state.view?.phase && state.view?.phase === "Finished" && !document.hidden) lastSignOfLife = Date.now();
  phase = state.view?.phase;
  signOutIfGone();
}, 1000);

/** @param {string} name @returns {Node} */
export function notMeButton(name) {
  return button(t.notMe(name), signOut, { class: "small not-me" });
}

/** @returns {Child} */
export function afterWork() {
  return [button(t.iHaveFinished(), signOut, { class: "primary" }), button(t.moreOfMyWork(), leave)];
}
