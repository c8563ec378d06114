// Saying a lesson's word: for a pupil, or for the teacher's whole class.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Question, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { isMuted } from "../../lib/sound.js";
import { canSay, say } from "../../lib/voice.js";
import { languageOf } from "../../model/lesson.js";
import { state } from "../../model/state.js";
import { button, icon, keepFocus } from "../../screens/parts.js";

/** @param {View} view @param {Question} question @returns {boolean} */
export function canDictate(view, question) {
  return question.say !== null && canSay(languageOf(view));
}

/** As a teacher dictates: the word, its sentence, and the word again.
 * @param {View} view @param {Question} question @param {boolean} isSlow @returns {void} */
function dictate(view, question, isSlow = false) {
  const { word, sentence } = question.say ?? { word: "", sentence: "" };
  const texts = sentence && !isSlow ? [word, sentence, word] : [word];
  say(texts.map((text) => ({ text, language: languageOf(view) })), isSlow);
}

/** @param {View} view @param {Question} question @param {boolean} startsByItself @returns {Child} */
export function dictation(view, question, startsByItself) {
  const drawn = () => {
    if (state.dictated === question.round || view.room.paused) return;
    state.dictated = question.round;
    if (startsByItself && !isMuted() && !question.is_done) dictate(view, question);
  };
  return canDictate(view, question) && h("div.row.dictation", { drawn },
    button([icon("sound"), t.hearItAgain()], () => dictate(view, question), { class: "hear", onmousedown: keepFocus }),
    button(t.slower(), () => dictate(view, question, true), { onmousedown: keepFocus }));
}
