// A teacher's room between lessons: her list, the class, and homework.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { SLOT, filled, h } from "../lib/dom.js";
import { localDate, localZone, longDate } from "../lib/format.js";
import { isTest } from "../model/lesson.js";
import { roomCode } from "../model/queries.js";
import { state } from "../model/state.js";
import { openKey, teachersLink } from "../net/routes.js";
import { sendHost, setRule } from "../net/socket.js";
import { codeTiles, invitation, linkTo, qrCode } from "../screens/hosting/invitation.js";
import { rememberKeyBox } from "./key.js";
import { MAX_WORDS, openListEditor, roomsListEditor } from "./list.js";
import { people } from "../screens/hosting/lobby.js";
import { ruleFields } from "../screens/hosting/rules.js";
import { button, choice, copyButton, field, form } from "../screens/parts.js";

/** @param {View} view @returns {Child} */
export function lessonLobby(view) {
  const isReady = view.room.rules.rounds <= MAX_WORDS;
  const key = view.own.teacher_key;
  // On a screen of its own, so that a class never sees two codes.
  if (state.assigned) return h("div.ending.narrow", assigned(state.assigned));
  if (!isReady && state.list?.rows.length) return h("div.ending.wide", words(view, isReady));
  const hasPupils = view.standings.players > Number(view.me.standing.status === "Playing");
  const start = !hasPupils ? t.tryTheLessonYourself() : isTest(view) ? t.startTheTest() : key ? t.playTheLessonAgain() : t.startTheLesson();
  const left = h("div.stack", { key: "class" }, invitation(view), people(view));
  const right = h("div.stack", { key: "words" },
    key && h("section.card.stack.done", { "aria-labelledby": "over" }, h("h2", { id: "over" }, t.lessonHasEnded()),
      h("p", t.turnProjectorOff()), button(t.seeTheMarks(), () => openKey(key), { class: "primary" }), rememberKeyBox(key, t.lesson())),
    words(view, isReady),
    isReady && how(view, ["ask", "pace", "order", "names", "accents", "capitals"]),
    isReady && roomCode(view) && homework(view),
    button(t.playAPartyGameInstead(), () => setRule("mode", "race"), { class: "quiet" }));
  return [
    h("div.lobby", { class: (!isReady || key) && "words-first" }, left, right),
    isReady && h("div.start", button(start, () => sendHost("Start"), { class: key ? "large" : "primary large" })),
  ];
}

/** Once a list is used no word of it shows, since the class may be looking.
 * @param {View} view @param {boolean} isReady @returns {Node} */
function words(view, isReady) {
  const { room } = view;
  const isTooLong = !isReady && "HostsList" in room.words && !state.list?.preview;
  return h("section.card.stack", { "aria-labelledby": "list" },
    h("div.row.title", h("h2", { id: "list" }, isReady ? t.wordsReady(room.rules.rounds) : t.firstYourList()),
      isReady && button(t.changeTheList(), () => openListEditor(view, t.yourList()), { class: "small" })),
    isReady && state.list?.rows.length && !state.list.isInUse && !state.dialog ? [
      h("p.problem", { role: "alert" }, t.changesNotInUse()),
      h("div.row.wrapping", button(t.seeTheChanges(), () => openListEditor(view, t.yourList()), { class: "small" }), button(t.dropTheChanges(), () => (state.list = null), { class: "small" })),
    ] : null,
    isTooLong && h("p.problem", { role: "alert" }, t.tooManyWords(room.rules.rounds, MAX_WORDS)),
    !isReady && [!state.list?.rows.length && h("p.faint", t.listAbout()), roomsListEditor(view)]);
}

/** @param {View} view @param {string[]} first the rules that are not folded away @returns {Node} */
function how(view, first) {
  return h("section.card.stack", { "aria-labelledby": "how" },
    h("h2", { id: "how" }, t.howItIsPlayed()),
    h("div.modes",
      choice("lesson", t.practice(), t.practiceAbout(), () => setRule("kind", "practice"), { "aria-pressed": !isTest(view) }),
      choice("test", t.aTest(), t.testAbout(), () => setRule("kind", "test"), { "aria-pressed": isTest(view) })),
    ruleFields(view, first));
}

/** @param {View} view @returns {Node} */
function homework(view) {
  return h("section.card.stack", { "aria-labelledby": "homework" }, h("h2", { id: "homework" }, t.homework()),
    form("stack", ({ due }) => (sendHost({ Assign: { due, zone: localZone() } }), false),
      h("div.fields", field(t.dueDateOptional(), { type: "date", name: "due", min: localDate() })),
      isTest(view) && h("small", t.testAtHomeAbout()),
      h("button", t.setAsHomework())));
}

/** The teacher's link is never written out, since the class may be looking.
 * @param {NonNullable<typeof state.assigned>} homework @returns {Child} */
function assigned({ code, key, due, expires }) {
  const focus = (/** @type {HTMLElement} */ element) => element.focus();
  return h("section.card.stack.done", { "aria-labelledby": "assigned" },
    h("h2", { id: "assigned", tabindex: -1, created: focus }, t.theHomeworkIsSet(), due && h("small", " ", t.dueFor(longDate(due)))),
    h("div.stage.invitation",
      h("div.stack", h("p", filled(t.pupilsOpen(SLOT), h("a", { id: "homework-link", href: linkTo(code), target: "_blank", rel: "noopener" }, t.thisLink()))), codeTiles(code), copyButton(t.copyThePupilsLink(), linkTo(code))),
      qrCode(linkTo(code))),
    h("p", t.ownLinkOpens(longDate(expires))),
    rememberKeyBox(key, t.homeworkCalled(code)),
    h("div.row.wrapping", h("a.button.primary", { href: teachersLink(key), onclick: (/** @type {Event} */ event) => (event.preventDefault(), openKey(key)) }, t.homeworkMarks()),
      copyButton(t.copyMyLink(), teachersLink(key)), button(t.back(), () => (state.assigned = null))));
}
