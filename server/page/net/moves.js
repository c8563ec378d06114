// Sends moves, and says what became of one that a dropped connection left unanswered.

/** @import { Request, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { play } from "../lib/sound.js";
import { clearDraft, isOneLetter, isTooLate, restoreDraft } from "../model/draft.js";
import { questionOf } from "../model/lesson.js";
import { isLesson, maySpin } from "../model/queries.js";
import { LONG_TOAST_MS, state, toast } from "../model/state.js";
import { countUnanswered } from "./requests.js";
import { send } from "./socket.js";

/** Of the latest drop. @type {string[]} */
let notCounted = [];

/** @param {View} view @param {string} text a letter or the word @param {() => void} [undo] @returns {boolean} */
function sendMove(view, text, undo) {
  const [round, guesses] = [view.round?.id ?? 0, view.me.standing.guesses + countUnanswered(/^\{"(Guess|Solve)"/)];
  /** @param {View} now @returns {void} */
  const lost = (now) => {
    const isSameRound = now.round?.id === round;
    // A test's answer is no guess, and its next word follows at once.
    const isHandedIn = now.stage.lesson?.is_test && (isSameRound ? questionOf(now)?.is_done : !now.room.rules.together);
    if (isHandedIn || (isSameRound && now.me.standing.guesses + Number(now.own.pick !== null) > guesses)) return;
    if (isSameRound) notCounted.push(text);
    toast(notCounted.length ? t.didNotCount(notCounted.join(", ")) : t.mayNotHaveArrived(), "bad", LONG_TOAST_MS);
    undo?.();
  };
  notCounted = [];
  const isGuess = isOneLetter(text) && !isLesson(view);
  /** @type {Request} */
  const request = isGuess ? { Guess: { round, letter: text } } : { Solve: { round, word: text } };
  const isSent = send(request, { undo, lost });
  if (isSent && isGuess) play("pick");
  return isSent;
}

/** A key that has had its turn does nothing, unless its player is being skipped and has to be heard from.
 * @param {View} view @param {string} letter @returns {void} */
export function guess(view, letter) {
  const isUsed = view.own.pick === letter || view.round?.tried.some((tried) => tried.letter === letter);
  if (!isUsed || view.own.is_idle) sendMove(view, letter);
}

/** @param {View} view @returns {void} */
export function spin(view) {
  if (maySpin(view) || (view.stage.wheel && view.own.is_idle)) send("Spin");
}

/** One letter is a guess, and more is a solve. @param {View} view @returns {void} */
export function sendDraft(view) {
  const { draft } = state;
  const text = draft.text.trim();
  if (isTooLate(view)) {
    clearDraft();
    toast(t.tooLate(), "bad");
  } else if (text && sendMove(view, text, () => restoreDraft(draft))) clearDraft();
}
