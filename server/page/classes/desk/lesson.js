// A class's live lesson: opening it, and its room before and after it is played.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { AssignmentRecord, Classwork, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { isTest } from "../../model/lesson.js";
import { state } from "../../model/state.js";
import { show } from "../../net/routes.js";
import { goToClasswork, leave } from "../../net/seat.js";
import { sendHost } from "../../net/socket.js";
import { invitation } from "../../screens/hosting/invitation.js";
import { people } from "../../screens/hosting/lobby.js";
import { button } from "../../screens/parts.js";
import { about } from "../server.js";
import { key } from "./key.js";

/** @param {AssignmentRecord} lesson @returns {Node} */
export function lessonButton({ id, is_on, is_closed }) {
  const label = is_on ? t.backToTheLesson() : is_closed ? t.openTheLessonAgain() : t.openTheLesson();
  return button(label, () => goToClasswork({ Teach: { key: key(), assignment: id } }), { class: is_closed ? "small" : "small primary" });
}

/** It shows no word, since the class may be looking. @param {View} view @param {Classwork} work @returns {Child} */
export function classLobby(view, work) {
  const from = state.visit?.cameFrom;
  const seeMarks = () => {
    leave();
    if (from?.at === "class" || from?.at === "marks") show({ at: "marks", class: from.class, assignment: work.task }, "replaceState");
  };
  if (work.is_over) {
    return h("div.ending.narrow", h("section.card.stack.done", h("h2", t.lessonHasEnded()), h("p", t.turnProjectorOff()),
      button(t.seeTheMarks(), seeMarks, { class: "primary" }), button(t.backToTheClass(), leave)));
  }
  return [
    h("div.lobby",
      h("div.stack", about() && invitation(view), people(view)),
      h("section.card.stack", h("h2", h("bdi", work.name)), h("p", t.kindAndWords(isTest(view), view.room.rules.rounds)), h("p.faint", t.classLobbyAbout()),
        button(t.backToTheClass(), leave))),
    h("div.start", button(isTest(view) ? t.startTheTest() : t.startTheLesson(), () => sendHost("Start"), { class: "primary large" })),
  ];
}
