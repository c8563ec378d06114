// The end of a pupil's lesson: what she knows, what she has learnt, and what is left to practise.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Grade, Lesson, View, WordOutcome } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { inListsLanguage } from "../../model/lesson.js";
import { isHost } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { leave, startAgain } from "../../net/seat.js";
import { face } from "../../screens/faces.js";
import { classes } from "../../screens/later.js";
import { button } from "../../screens/parts.js";
import { confetti } from "../../endings/confetti.js";

/** @param {View} view @param {Lesson} lesson @returns {Node} */
export function lessonOutcome(view, lesson) {
  const { outcome } = view.exercise;
  const { homework, is_test, words } = lesson;
  const { classwork } = view.own;
  const all = outcome ? [...outcome.words, ...outcome.earlier] : [];
  const title = classwork?.task === "missed" ? t.practiceDone() : homework ? t.homeworkDone() : is_test ? t.testDone() : t.lessonDone();
  const next = isHost(view) || (classwork && !homework) ? "" : !homework ? t.stayForMore() : homework.marked === null ? t.teacherCanSeeIt() : "";
  return h("div.ending.narrow",
    h("section.stage.result", { "aria-labelledby": "verdict" }, outcome && confetti(),
      face(view.me.standing.who, { mood: "good" }),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, title),
      outcome ? h("p.answer", t.rightOf(outcome.right, words), h("small", " ", t.legendRight())) : is_test && h("p", t.answersAreIn())),
    group(view, all, "to_practise", t.wordsToPractise()), group(view, all, "learnt", t.wordsLearnt()), group(view, all, "right_first_time", t.wordsKnown()),
    classwork ? h("div.row.actions", next && h("p", next), classes()?.afterWork()) : h("div.row.actions", next && h("p", next),
      homework && !is_test && button(t.practiseAgain(), () => startAgain(), { class: "primary" }),
      isHost(view) ? button(t.backToMyList(), () => (state.leftPodium = true), { class: "primary" }) : button(t.leave(), leave)));
}

/** @param {View} view @param {WordOutcome[]} all @param {Grade} grade @param {string} title @returns {Child} */
function group(view, all, grade, title) {
  const words = all.filter((word) => word.grade === grade);
  return words.length > 0 && h("section.card.stack.graded", { key: grade, "aria-label": title, class: grade.replaceAll("_", "-") },
    h("h2", title),
    h("ul", words.map(({ word, typed }) => h("li", h("b", inListsLanguage(view), word), typed && [" ", h("small", filled(t.youTyped(SLOT), h("bdi", { translate: "no" }, typed)))]))));
}
