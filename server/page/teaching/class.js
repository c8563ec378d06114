// A lesson as the teacher sees it, and may project it: who is on which word, and never an answer.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { Pupil, Round, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { comfort, hasOwnPace, inListsLanguage, isTest, questionOf, setComfort } from "../model/lesson.js";
import { roundName } from "../model/queries.js";
import { roomTime, state } from "../model/state.js";
import { sendHost } from "../net/socket.js";
import { face, numberOf } from "../screens/faces.js";
import { smallInvitation } from "../screens/hosting/invitation.js";
import { canDictate, dictation } from "./pupil/dictation.js";
import { askToEnd, openPlayer } from "../screens/menu.js";
import { button, checkBox, confirmFirst } from "../screens/parts.js";
import { clock } from "../screens/play/clock.js";

/** @param {Pupil} pupil @returns {boolean} */
function isStuck({ stuck_at, is_away }) {
  return !is_away && stuck_at !== null && stuck_at <= roomTime();
}

/** @param {View} view @returns {Node} */
export function classView(view) {
  const { room, round, class: { pupils, unstored } } = view;
  const together = hasOwnPace(view) ? null : round;
  const [done, stuck] = [pupils.filter((pupil) => pupil.is_done).length, pupils.filter(isStuck).length];
  return h("div.class-view",
    unstored > 0 && h("p.card.problem", { role: "alert" }, t.answersWaitForStore(unstored)),
    h("div.summary",
      h("section.stage", { "aria-label": t.theClass() },
        together && [h("div.topic", h("p", roundName(view, together.number)), clock(view)), classWord(view, together)],
        h("h2", t.doneCount(done, pupils.length), stuck > 0 && h("span.stuck-count", " ", t.stuckCount(stuck))),
        h("div.row.wrapping", button(room.paused ? t.goOn() : t.pause(), () => sendHost({ Pause: !room.paused })),
          together && nextWord(view, together), button(t.endTheLesson(), () => askToEnd(view), { class: !together && done === pupils.length && "primary" }))),
      smallInvitation(view)),
    h("ul.pupils", { class: pupils.length > 12 && "many" }, pupils.map((pupil) => card(view, pupil))));
}

/** Of a class that goes together. A test's word shows only if she asks, to read it aloud.
 * @param {View} view @param {Round} round @returns {Child} */
function classWord(view, round) {
  const question = questionOf(view);
  const say = isTest(view) ? question?.say : null;
  const hasVoice = question !== null && canDictate(view, question);
  return [
    h("p.hint.clue", { dir: "auto", translate: "no" }, round.hint || question?.sentence || round.category),
    round.word && h("p.answer", inListsLanguage(view), round.word),
    say && state.showsDictation && h("p.answer", inListsLanguage(view), say.word, " ", h("small", say.sentence)),
    say && !hasVoice && !state.showsDictation && h("p", t.noVoiceReadAloud()),
    h("div.row.wrapping",
      question && dictation(view, question, isTest(view) && !comfort.isReadByTeacher),
      say && button(state.showsDictation ? t.hideTheWords() : t.showWordsToRead(), () => (state.showsDictation = !state.showsDictation)),
      say && hasVoice && checkBox(t.iReadAloud(), comfort.isReadByTeacher, (isOn) => setComfort({ isReadByTeacher: isOn }))),
  ];
}

/** @param {View} view @param {Round} round @returns {Node} */
function nextWord(view, round) {
  // For a moment the class is still that of the word before, and a second click must not skip this one.
  const isBusy = (/** @type {Pupil} */ pupil) => !pupil.is_away && !(pupil.is_done && pupil.word === round.number);
  const busy = view.phase === "Playing" ? view.class.pupils.filter(isBusy).length : 0;
  // The class may have gone on while she was being asked.
  const skip = () => state.view?.round?.id === round.id && sendHost("Skip");
  const label = round.number >= view.room.rules.rounds && isTest(view) ? t.finishTheTest() : t.nextWord();
  const ask = () => confirmFirst(t.askToGoOn(busy), t.goingOnAbout(isTest(view)), label, skip);
  return button(label, busy ? ask : skip, { class: !busy && "primary" });
}

/** @param {View} view @param {Pupil} pupil @returns {Node} */
function card(view, pupil) {
  const { name, word, is_done, is_away } = pupil;
  const who = view.standings.rows.find((row) => row.who.name === name)?.who ?? { id: numberOf(name), name };
  const [kind, note] = is_done ? ["done", t.pupilIsDone()] : is_away ? ["away", t.away()] : isStuck(pupil) ? ["stuck", t.stuckOn(word)] : ["", roundName(view, word)];
  return h("li", { key: name }, h("button.pupil", { type: "button", class: kind, onclick: () => openPlayer(name) },
    face(who, { mood: is_done ? "good" : undefined }), h("b", h("bdi", name)), " ", h("small", note),
    h("span.progress", { vars: { done: Math.min(1, (word - Number(!is_done)) / view.room.rules.rounds) } })));
}
