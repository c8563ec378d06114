// The room's menu, and what can be done about one player.

/** @import { Child } from "../lib/dom.js" */
/** @import { HostCommand, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { hasOwnPace } from "../model/lesson.js";
import { hasFixedRules, isHost, isInMatch, isLesson, isRanked, mayTakeSeat, roomCode } from "../model/queries.js";
import { closeDialog, openDialog, state, toast } from "../model/state.js";
import { enter, leave, setVisit, takeSeat } from "../net/seat.js";
import { IS_SCHOOL, send, sendHost } from "../net/socket.js";
import { personalCodeForm } from "./entrance.js";
import { invitation } from "./hosting/invitation.js";
import { readmissions } from "./hosting/newcomers.js";
import { modeSummary, valueName } from "./hosting/rules.js";
import { button, confirmFirst, field, form } from "./parts.js";
import { scoreTable } from "./play/scores.js";

/** A dialog that follows the game as it changes.
 * @param {string} title @param {(view: View) => Child} content @returns {void} */
export function openLive(title, content) {
  openDialog(title, () => state.view && content(state.view));
}

/** @returns {void} */
export function openMenu() {
  openLive(t.menu(), (view) => [
    h("div.menu",
      button(t.howToPlay(), () => openLive(t.howToPlay(), howToPlay)),
      roomCode(view) && button(t.invite(), () => openLive(t.invite(), invitation)),
      mayTakeSeat(view) && button(t.takeASeat(), () => (isHost(view) ? confirmFirst(t.takeASeat(), t.bigScreenEnds(), t.takeASeat(), takeSeat) : (takeSeat(), closeDialog()))),
      isRanked(view) && button(t.allScores(), () => openLive(t.scores(), scoreTable)),
      !isLesson(view) && !IS_SCHOOL && recordButtons(),
      view.stage.lesson?.homework?.code && button(t.beganOnAnotherDevice(), moveHomework)),
    isHost(view) && !hasFixedRules(view) && [h("h3", t.asTheHost()), hostControls(view)],
    button(t.leaveTheGame(), hostsOthers(view) || view.exercise.waits_for_store ? askToLeave : leave, { class: "danger" }),
  ]);
}

/** For somebody who has a seat. @returns {Child} */
export function recordButtons() {
  return [button(t.leaders(), () => send("Top")), button(t.myRecord(), () => send("Stats"))];
}

/** @param {View | null} view @returns {boolean} */
function hostsOthers(view) {
  return view !== null && isHost(view) && roomCode(view) !== null;
}

/** @returns {void} */
export function askToLeave() {
  confirmFirst(t.askToLeave(), state.view ? costOfLeaving(state.view) : t.placeIsGivenUp(), t.leave(), leave);
}

/** @param {View} view @returns {string} */
function costOfLeaving(view) {
  if (hostsOthers(view)) return isLesson(view) ? t.teacherIsLeaving() : t.hostIsLeaving();
  if (view.exercise.waits_for_store) return t.answerWaitsForStore();
  return view.stage.lesson?.homework || view.own.classwork ? t.yourWorkIsSaved() : t.placeIsGivenUp();
}

/** @param {View} view @returns {void} */
export function askToEnd(view) {
  const [question, consequence] = isLesson(view) ? [t.askToEndLesson(), t.endingLessonAbout()] : [t.askToEndMatch(), t.endingMatchAbout()];
  confirmFirst(question, consequence, t.endIt(), () => sendHost("End"));
}

/** @returns {void} */
function moveHomework() {
  openDialog(t.goOnFromAnotherDevice(), () => personalCodeForm((personalCode) => {
    state.visit &&= { ...state.visit, personalCode };
    enter();
  }));
}

/** @param {View} view @returns {Child} */
function howToPlay(view) {
  return [
    h("p", modeSummary(view)),
    !isLesson(view) && h("p", t.howToPlayByTouch()),
    !isLesson(view) && h("p.faint", t.howToPlayByKeys()),
    // Today's word and homework have rules of their own.
    !view.stage.daily && !view.stage.lesson?.homework && view.room.rules.mode !== "Challenge" && h("ul.tags", state.rules.map(({ name, value }) => h("li", t.ruleIs(t.ruleName(name), valueName(name, value))))),
  ];
}

/** @param {View} view @returns {Child} */
function hostControls(view) {
  const { paused, locked, chat } = view.room;
  /** @param {string} label @param {HostCommand} command @returns {Child} */
  const closing = (label, command) => button(label, () => (sendHost(command), closeDialog()));
  return [
    h("div.menu",
      isInMatch(view) && [closing(paused ? t.goOn() : t.pause(), { Pause: !paused }), !hasOwnPace(view) && closing(t.skipThisWord(), "Skip"), button(isLesson(view) ? t.endTheLesson() : t.endTheMatch(), () => askToEnd(view))],
      isRanked(view) && view.summary && button(t.saveResults(), () => sendHost({ Results: 0 })),
      roomCode(view) && [
        button(locked ? t.unlockTheRoom() : t.lockTheRoom(), () => sendHost({ Lock: !locked })),
        button(chat ? t.turnChatOff() : t.turnChatOn(), () => sendHost({ Chat: !chat })),
      ],
      readmissions(view)),
    roomCode(view) && !isLesson(view) && form("row", ({ word }) => (sendHost({ NextWord: word }), closeDialog()),
      field(t.setTheNextWord(), { name: "word", type: "password", required: true }), h("button", t.set())),
  ];
}

/** @param {string} name @returns {void} */
export function openPlayer(name) {
  const toggleMute = () => {
    const muted = state.visit?.muted ?? [];
    if (state.visit) setVisit({ ...state.visit, muted: muted.includes(name) ? muted.filter((other) => other !== name) : [...muted, name] });
  };
  const remove = (/** @type {boolean} */ isBot) => {
    sendHost({ Kick: name }, { done: () => isBot || toast(t.isOut(name)) });
    closeDialog();
  };
  openLive(name, (view) => {
    const isBot = view.standings.rows.some((row) => row.who.name === name && row.status === "Bot");
    return [
      !isBot && button(state.visit?.muted?.includes(name) ? t.showTheirChat() : t.hideTheirChat(), toggleMute),
      !isBot && !isHost(view) && button(t.report(), () => openReport(name)),
      isBot && h("p", t.botAbout()),
      isHost(view) && [
        !isInMatch(view) && h("div.menu", view.teams.map((team) => button(t.moveToTeam(t.teamName(team.name)), () => (send({ JoinTeam: { team: team.name, player: name } }), closeDialog())))),
        !view.own.classwork && form("row", (values) => (sendHost({ Rename: { player: name, name: values.name } }), closeDialog()),
          field(t.newName(), { name: "name", maxlength: 20, required: true }), h("button", t.rename())),
        button(t.removeFromTheRoom(), () => remove(isBot), { class: "danger" }),
      ],
    ];
  });
}

/** @param {string} player @returns {void} */
function openReport(player) {
  openDialog(t.reportPlayer(player), () => form("stack", ({ reason }) => (send({ Report: { player, reason } }), closeDialog()),
    h("p", t.reportAbout()),
    field(t.whatHappenedOptional(), { name: "reason", maxlength: 200, "data-first": true }), h("button.primary", t.sendTheReport())));
}
