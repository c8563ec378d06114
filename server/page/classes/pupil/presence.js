// Who is at this device. A tablet is handed on without a word, so a pupil who has gone quiet is signed out.

/** @import { Child, Node } from "../../lib/dom.js" */
import { t } from "../../lib/catalogue.js";
import { openChannel } from "../../lib/storage.js";
import { questionOf } from "../../model/lesson.js";
import { roomCode } from "../../model/queries.js";
import { closeDialog, redraw, state } from "../../model/state.js";
import { leave } from "../../net/seat.js";
import { button } from "../../screens/parts.js";

const MINUTE_MS = 60_000;
const tabs = openChannel("pupils");

/** By the wall clock, which goes on while a device sleeps. */
let lastSignOfLife = Date.now();
let [wasHidden, wasWaiting] = [document.hidden, false];

/** For her teacher, her class or the store. @returns {boolean} */
function isWaiting() {
  const { view } = state;
  if (!view || view.phase === "Finished") return false;
  const hasAWord = view.phase === "Playing" && !view.room.paused && !questionOf(view)?.is_done;
  return view.exercise.waits_for_store || (roomCode(view) !== null && !hasAWord && !questionOf(view)?.waits);
}

/** How long she may be quiet. @returns {number} */
function patience() {
  const { view } = state;
  const isOver = view?.phase === "Finished";
  if (wasWaiting) return 45 * MINUTE_MS;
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

/** A link or a card that is scanned opens a new tab, and the last child's must not stay behind it. @returns {void} */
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
setInterval(() => {
  signOutIfGone();
  if (wasWaiting && !isWaiting()) lastSignOfLife = Date.now();
  wasWaiting = isWaiting();
}, 1000);
if (state.route?.at === "class-door") noteArrival();

/** @param {string} name @returns {Node} */
export function notMeButton(name) {
  return button(t.notMe(name), signOut, { class: "small not-me" });
}

/** @returns {Child} */
export function afterWork() {
  return [button(t.iHaveFinished(), signOut, { class: "primary" }), button(t.moreOfMyWork(), leave)];
}
