// A pupil's word: what she has to go by, what was wrong with her try, and the help that she can have.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Correction, Help, Lesson, Question, Round, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { pageLanguage } from "../../lib/languages.js";
import { canSay, say } from "../../lib/voice.js";
import { adviceOn, inListsLanguage, isLooking, languageOf, questionOf } from "../../model/lesson.js";
import { isWatching, spokenBoard } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { askForHelp, look, pass } from "../../net/help.js";
import { button, icon, keepFocus } from "../../screens/parts.js";
import { answerField, keys } from "./answer.js";
import { canDictate, dictation } from "./dictation.js";

/** @param {View} view @param {Round} round @param {Lesson} lesson @returns {Node} */
export function lessonScreen(view, round, lesson) {
  const question = isWatching(view) ? null : questionOf(view);
  const { homework } = lesson;
  const needsTheRoom = question?.correction || question?.cells.length;
  return h("div.playing.alone.lesson",
    h("section.card.question", { "aria-label": t.theWord() },
      h("div.progress", { vars: { done: Math.min(1, (round.number - Number(round.word === null)) / lesson.words) } }),
      h("div.asked", { key: round.id, tabindex: 0, role: "group", "aria-label": t.theQuestion(), drawn: showLatest },
        h("div.clue-of", { translate: "no", "aria-live": "polite" },
          question?.is_from_earlier && h("p.tag", t.missedItEarlier()),
          round.category && h("p.tag", { dir: "auto" }, round.category),
          round.hint && h("p.clue", { dir: "auto", lang: clueLanguage(view, round.hint) }, round.hint),
          question?.sentence && h("p.sentence", inListsLanguage(view), question.sentence)),
        question && asking(view, round, question)),
      question && instruction(view, round, question),
      homework && (homework.personal_code || homework.marked !== null) && !needsTheRoom && !view.exercise.waits_for_store && h("p.personal", homework.marked === null ? filled(t.savedAsYouGo(SLOT), h("b.code", homework.personal_code)) : t.homeworkDoneBefore(homework.marked, lesson.words)),
      view.room.paused && h("p.paused", t.paused())),
    !isWatching(view) && h("section.controls", { "aria-label": t.yourAnswer() },
      question && helps(lesson, question), answerField(view), keys(view, lesson, question)));
}

/** On a small screen what has just been added may be below the rest. @param {HTMLElement} element @returns {void} */
function showLatest(element) {
  if (element.dataset.parts === element.textContent) return;
  if (element.dataset.parts !== undefined) element.scrollTop = element.scrollHeight;
  element.dataset.parts = element.textContent ?? "";
}

/** @param {View} view @param {string} clue @returns {string} */
function clueLanguage(view, clue) {
  const isInAnotherScript = /[a-z]/i.test(clue) && !/[a-z]/.test(view.stage.lesson?.keys ?? "");
  return view.stage.lesson?.clue_language || (isInAnotherScript ? pageLanguage() : languageOf(view));
}

/** @param {View} view @param {Round} round @param {Question} question @returns {Child} */
function asking(view, round, question) {
  const { answers, cells, correction, is_done, may_look } = question;
  const word = isLooking(view) ? question.say?.word : answers[0];
  const hasVoice = canDictate(view, question);
  const lookLabel = hasVoice ? t.noSoundLook() : question.was_seen ? t.lookAgain() : t.lookAtTheWord();
  return [
    !word && dictation(view, question, true),
    may_look && !word && button(lookLabel, () => look(view), { class: hasVoice ? "quiet" : !question.was_seen && "primary large", onmousedown: keepFocus }),
    word && h("p.spelling", { ...inListsLanguage(view), class: view.me.standing.solved && "right" }, word),
    answers.length > 1 && h("p", { translate: "no" }, filled(t.alsoRight(SLOT), h("bdi", answers.slice(1).join(", ")))),
    cells.length > 0 && h("p.cells", { ...inListsLanguage(view), role: "img", "aria-label": t.spokenBoard(spokenBoard({ ...round, cells })) },
      cells.map((cell) => h("span", { class: cell === "Hidden" && "hidden" }, typeof cell === "object" && Object.values(cell)[0]))),
    correction && !is_done && corrected(view, correction),
  ];
}

/** @param {View} view @param {Correction} correction @returns {Node} */
function corrected(view, { letters }) {
  return h("p.corrected", { ...inListsLanguage(view), key: view.me.standing.guesses },
    letters.map(([glyph, flaw]) => h(flaw === "none" ? "span" : "mark", { class: flaw }, flaw === "missing" ? "_" : glyph || " ")));
}

/** @param {View} view @param {Round} round @param {Question} question @returns {[string, string]} its tone, and its text */
function whatToDo(view, round, question) {
  const { is_test } = view.stage.lesson ?? {};
  if (view.exercise.waits_for_store) return ["bad", t.answerWaitsForStore()];
  if (question.waits) return view.me.standing.solved ? ["good", t.speltRightly()] : ["", state.ending === "OutOfTime" ? t.timeIsUpSpelt() : t.howItIsSpelt()];
  if (question.is_done) return view.me.standing.solved ? ["good", t.wellDoneAndWait()] : ["", is_test ? t.answerIsIn() : t.waitForNextWord()];
  if (question.answers.length) return ["", t.copyTheWord()];
  if (question.correction) return ["bad", t.tryAgainAfter(adviceOn(question.correction))];
  if (question.bank.length) return ["", t.tapTheLetters()];
  if (isLooking(view)) return ["", t.lookThenCover()];
  if (is_test && state.draft.text) return ["", t.thenHandIn()];
  if (question.is_read_aloud) return ["", t.listenToYourTeacher()];
  if (round.hint) return ["", t.typeWordForClue()];
  if (question.was_seen) return ["", t.typeFromMemory()];
  return ["", canDictate(view, question) ? t.listenAndType() : t.lookCoverWrite()];
}

/** For a child who cannot yet read it, it can be heard, with the clue.
 * @param {View} view @param {Round} round @param {Question} question @returns {Node} */
function instruction(view, round, question) {
  const [tone, text] = whatToDo(view, round, question);
  const clue = round.hint && !question.is_done && !question.correction ? round.hint.replaceAll("___", "…") : "";
  const hear = () => say([{ text, language: pageLanguage() }, { text: clue, language: clueLanguage(view, clue) }]);
  return h("div.instruction", { class: tone },
    h("p", { role: "status" }, text),
    canSay(pageLanguage()) && h("button.round", { type: "button", onclick: hear, onmousedown: keepFocus, "aria-label": t.readThisToMe(), title: t.readThisToMe() }, icon("speech")));
}

/** @param {Lesson} lesson @param {Question} question @returns {Node} */
function helps(lesson, { round, answers, bank, cells, is_done }) {
  /** @param {string} label @param {() => void} action @param {boolean} disabled @returns {Node} */
  const small = (label, action, disabled = false) => button(label, action, { key: label, class: "small", disabled, onmousedown: keepFocus });
  const help = (/** @type {Help} */ kind) => () => askForHelp(round, kind);
  const offers = () => {
    if (lesson.is_test) return small(t.iDoNotKnow(), pass);
    if (answers.length) return small(t.cannotTypeIt(), pass);
    return [small(t.howLong(), help("length"), cells.length > 0), small(t.aLetter(), help("letter")), small(t.letterBank(), help("bank"), bank.length > 0), small(t.showMe(), pass)];
  };
  return h("div.row.helps", { role: "group", "aria-label": t.help() }, !is_done && offers());
}
