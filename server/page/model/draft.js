// What is typed for a move, and not yet sent. ui/src/screen/draft.rs does the same for the terminal.

/** @import { View } from "./types.js" */
import { state } from "./state.js";

/** Somebody whose last key is this recent is still typing, and may not have looked up. */
export const STILL_TYPING_MS = 1500;

/** `null` between two rounds. @param {View} view @returns {number | null} */
function roundInPlay({ phase, round }) {
  return phase === "Playing" && round ? round.id : null;
}

/** @param {string} text @returns {boolean} */
export function isOneLetter(text) {
  return [...text.trim().normalize()].length === 1;
}

/** A word that only grows stays with the round in which it was begun.
 * @param {View} view @param {string} text @returns {void} */
export function editDraft(view, text) {
  const old = state.draft;
  const goesOn = old.text !== "" && !old.isSelected && text.startsWith(old.text);
  // A pupil writes from memory.
  state.lookingAt = null;
  state.draft = { text: text.trimStart(), round: goesOn ? old.round : roundInPlay(view), editedAt: performance.now(), isSelected: false };
}

/** @returns {void} */
export function clearDraft() {
  state.draft = { ...state.draft, text: "", isSelected: false };
}

/** For one that was not played, unless another has been begun. Enter sends it again, and typing replaces it.
 * @param {typeof state.draft} draft @returns {void} */
export function restoreDraft(draft) {
  // At the wheel the next Enter is meant to spin, and a finger cannot type over a letter.
  const isInTheWay = isOneLetter(draft.text) && (state.view?.stage.wheel || matchMedia("(pointer: coarse)").matches);
  if (!isInTheWay && (!state.draft.text || state.draft.isSelected)) state.draft = { ...draft, isSelected: true };
}

/** Whether it is for a round that is over. @param {View} view @returns {boolean} */
export function isTooLate(view) {
  return state.draft.text !== "" && state.draft.round !== roundInPlay(view);
}

/** A letter that was typed ahead is for the new round. A word was for the old one, and goes, though not
 * from under a typist's fingers: its rest would start a line of its own.
 * @param {View} view @returns {void} */
export function meetRound(view) {
  const { draft } = state;
  if (!isTooLate(view) || roundInPlay(view) === null) return;
  if (draft.round === null && view.stage.lesson) clearDraft();
  else if (draft.round === null && isOneLetter(draft.text)) draft.round = roundInPlay(view);
  else if (draft.isSelected || performance.now() - draft.editedAt > STILL_TYPING_MS) clearDraft();
}
