// What follows from a pupil's exercise, and how this browser is set to show it.

/** @import { Comfort, Correction, Flaw, Question, View } from "./types.js" */
import { t } from "../lib/catalogue.js";
import { recall, remember } from "../lib/storage.js";
import { state } from "./state.js";

const RIGHT_TO_LEFT = ["he", "ar"];

/** @type {Comfort} */
export const comfort = { isEasyToRead: false, paper: "", hasKeysInOrder: false, hasOwnKeyboard: false, isReadByTeacher: false, ...recall("comfort") };

/** @param {Partial<Comfort>} change @returns {void} */
export function setComfort(change) {
  remember("comfort", Object.assign(comfort, change));
}

/** Of the round that is on, or has just ended. @param {View} view @returns {Question | null} */
export function questionOf({ exercise: { question }, round }) {
  return question && question.round === round?.id ? question : null;
}

/** @param {View} view @returns {boolean} */
export function isTest({ room: { rules } }) {
  return rules.mode === "Lesson" && rules.kind === "Test";
}

/** For a teacher: whether her pupils are each on a word of their own. @param {View} view @returns {boolean} */
export function hasOwnPace(view) {
  return view.class.pupils.length > 0 && view.phase !== "Playing" && view.phase !== "Break";
}

/** A list that names none is in English, whatever a pupil's device is set to. @param {View} view @returns {string} */
export function languageOf(view) {
  return view.stage.lesson?.language || "en";
}

/** For whatever holds the list's words. A browser's translation would answer a clue, or spoil a word.
 * @param {View} view @returns {{ lang: string, dir: string, translate: string }} */
export function inListsLanguage(view) {
  return { lang: languageOf(view), dir: RIGHT_TO_LEFT.includes(languageOf(view)) ? "rtl" : "ltr", translate: "no" };
}

/** The server knows of the look before the word is shown. @param {View} view @returns {boolean} */
export function isLooking(view) {
  const question = questionOf(view);
  return Boolean(question?.may_look && question.was_seen && state.lookingAt === question.round);
}

/** The one thing that is wrong, or else a sentence for each kind of flaw. @param {Correction} correction @returns {string} */
export function adviceOn({ slip, letters }) {
  if (slip !== "letters") return t.slip(slip);
  const count = (/** @type {Flaw} */ wanted) => letters.filter(([, flaw]) => flaw === wanted).length;
  const [wrong, missing, extra] = [count("wrong"), count("missing"), count("extra")];
  const sentences = [wrong && t.lettersWrong(wrong), missing && t.lettersMissing(missing), extra && t.lettersExtra(extra), count("swapped") && t.lettersSwapped()];
  return sentences.filter(Boolean).join(" ");
}
