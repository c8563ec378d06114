// What a pupil asks for beside her answer: help, a look at the word, and the next one.

/** @import { Help, View } from "../model/types.js" */
import { clearDraft } from "../model/draft.js";
import { isLooking, questionOf } from "../model/lesson.js";
import { state } from "../model/state.js";
import { send } from "./socket.js";

/** A young child's second tap would otherwise give up the next word too. */
const SLOW_DOUBLE_TAP_MS = 1000;
let passedAt = -Infinity;

/** @param {number} round @param {Help} help @returns {void} */
export function askForHelp(round, help) {
  send({ Help: { round, help } });
}

/** Nothing that she has typed stays beside the word. @param {View} view @returns {void} */
export function look(view) {
  const question = questionOf(view);
  if (!question) return;
  clearDraft();
  state.lookingAt = question.round;
  if (!question.was_seen) askForHelp(question.round, "look");
}

/** @returns {void} */
export function pass() {
  if (performance.now() - passedAt < SLOW_DOUBLE_TAP_MS) return;
  passedAt = performance.now();
  clearDraft();
  send("Pass");
}

/** What Enter does when it hands in no answer. Returns whether there was anything. @param {View} view @returns {boolean} */
export function goOn(view) {
  const [waits, wasLooking] = [Boolean(questionOf(view)?.waits), isLooking(view)];
  if (waits) {
    clearDraft();
    send("Next");
  }
  if (wasLooking) state.lookingAt = null;
  return waits || wasLooking;
}
