// The requests that the server has yet to answer. It answers each with "Done" or a refusal.

/** @import { View } from "../model/types.js" */

/**
 * `done` follows if the server agrees. Else `undo` puts back what was typed for it. After a drop, `lost` gets
 * the view, and says what became of it.
 * @typedef {{ done?: () => void, undo?: () => void, lost?: (view: View) => void }} Outcomes
 */
/** An urgent one is answered at once by a server that is there. @typedef {Outcomes & { text: string, isUrgent: boolean, awaitsBeat?: boolean }} Sent */

/** @type {Sent[]} */
const unanswered = [];
/** @type {Sent[]} */
const lost = [];
let hadPicked = false;

/** @param {Sent} sent @returns {void} */
export function awaitAnswer(sent) {
  unanswered.push(sent);
}

/** @param {string} text @returns {boolean} */
export function isUnanswered(text) {
  return unanswered.some((sent) => sent.text === text);
}

/** @param {RegExp} pattern @returns {number} */
export function countUnanswered(pattern) {
  return unanswered.filter((sent) => pattern.test(sent.text)).length;
}

/** @returns {boolean} */
export function isAnswerUrgent() {
  return unanswered.some((sent) => sent.isUrgent && !sent.awaitsBeat);
}

/** A letter that has been picked is answered when its beat closes, and later requests before it.
 * @param {boolean} hasPicked @returns {void} */
export function notePick(hasPicked) {
  if (!hasPicked) unanswered.forEach((sent) => (sent.awaitsBeat = false));
  else if (!hadPicked && unanswered[0]) unanswered[0].awaitsBeat = true;
  hadPicked = hasPicked;
}

/** In a lesson a pupil's answer may wait for the store, while a probe behind it is answered at once.
 * @param {boolean} isRefusal @param {boolean} isInLesson @returns {void} */
export function answered(isRefusal, isInLesson) {
  const due = unanswered.filter((sent) => !sent.awaitsBeat);
  const isProbe = (/** @type {Sent} */ { text }) => text.startsWith('{"Locale"');
  const sent = (isInLesson && !isRefusal && due.find(isProbe)) || due[0];
  if (!sent) return;
  unanswered.splice(unanswered.indexOf(sent), 1);
  (isRefusal ? sent.undo : sent.done)?.();
}

/** A welcome stands in for every answer that is still due. @returns {void} */
export function answeredByWelcome() {
  unanswered.splice(0).forEach((sent) => sent.done?.());
}

/** For a connection that has ended. @returns {void} */
export function giveUpOnAnswers() {
  lost.push(...unanswered.splice(0).filter((sent) => sent.lost));
}

/** Without a view, the seat was given up and nobody cares. @param {View | null} view @returns {void} */
export function settleLostRequests(view) {
  lost.splice(0).forEach((sent) => view && sent.lost?.(view));
}
