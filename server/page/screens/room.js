// The frame around every screen of a room, and which of them it shows.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { isMuted, toggleMute } from "../lib/sound.js";
import { hasFixedRules, isHost, isInMatch, isLesson, isRanked, isWatching, mayTakeSeat, roomCode, roundName } from "../model/queries.js";
import { state } from "../model/state.js";
import { takeSeat } from "../net/seat.js";
import { openChat } from "./chat.js";
import { lobby } from "./hosting/lobby.js";
import { newcomers } from "./hosting/newcomers.js";
import { classes, endings, teaching } from "./later.js";
import { openMenu } from "./menu.js";
import { button, iconButton, takeFocus } from "./parts.js";
import { clock } from "./play/clock.js";
import { playing } from "./play/playing.js";

/** @param {View} view @returns {[string, Child]} the screen's name, and its content */
function content(view) {
  const { stage, own, class: { pupils } } = view;
  const isOver = view.phase === "Finished" && !state.awaitsPodium;
  if (own.awaits_approval) return ["waiting", h("div.centred.card", h("h2", t.nearlyThere()), h("p", t.waitForApproval()))];
  const [screens, ending] = [isLesson(view) ? teaching() : null, endings()];
  if ((isLesson(view) && !screens) || ((isOver || (stage.challenge && view.phase === "Lobby")) && !ending)) return ["loading", null];
  if (screens && pupils.length) return ["class", screens.classView(view)];
  if (isOver && stage.daily) return ["result", ending?.dailyResult(view, stage.daily)];
  if (stage.challenge && !isWatching(view) && (isOver || view.phase === "Lobby")) return ["challenge", ending?.challengeScreen(view, stage.challenge)];
  // A lesson's first round arrives ahead of its stage, and must not be drawn as a race meanwhile.
  if (screens && isInMatch(view)) return stage.lesson && view.round ? ["play", screens.lessonScreen(view, view.round, stage.lesson)] : ["loading", null];
  if (isInMatch(view) || (state.awaitsPodium && view.round)) return ["play", playing(view)];
  const hasOutcome = isOver && !isWatching(view) && (!isHost(view) || (view.exercise.outcome && !state.leftPodium));
  if (screens && hasOutcome && stage.lesson) return ["result", screens.lessonOutcome(view, stage.lesson)];
  if (screens && isHost(view)) return ["lobby", own.classwork ? classes()?.classLobby(view, own.classwork) : screens.lessonLobby(view)];
  if (isOver && isRanked(view) && !stage.lesson && view.summary?.last && !state.leftPodium) return ["podium", ending?.podium(view, view.summary)];
  // The final standings are on their way.
  if (hasFixedRules(view)) return ["loading", null];
  return ["lobby", lobby(view)];
}

/** @param {View} view @returns {Node} */
export function room(view) {
  const [name, screen] = content(view);
  return h("div.room", { id: "room", ...(isPupils(view, name) && teaching()?.comfortAttributes()), class: `at-${name}${isWatching(view) ? " projected" : ""}` },
    header(view, name),
    h("main", { key: name, tabindex: -1, created: takeFocus }, isHost(view) && newcomers(view), screen));
}

/** Whether it is a screen of a lesson for whoever does it. @param {View} view @param {string} screen @returns {boolean} */
function isPupils(view, screen) {
  return isLesson(view) && !isWatching(view) && (!isHost(view) || ["play", "result"].includes(screen));
}

/** @param {View} view @param {string} screen @returns {Node} */
function header(view, screen) {
  const { kind } = view.room;
  const [{ classwork }, { ladder }] = [view.own, view.stage];
  const place = typeof kind === "object" && "Open" in kind ? kind.Open : classwork ? classwork.name : ladder ? t.ladderRung(ladder.rung, ladder.rungs) : roomCode(view);
  const title = screen === "play" && view.round && !view.stage.chooser ? roundName(view, view.round.number) : "wordrace";
  const unread = state.unreadChat > 0 && h("span.badge");
  return h("header",
    iconButton("menu", t.menu(), openMenu),
    h("h1", title, place && h("small", " ", h("bdi", place))),
    classwork?.card && classes()?.notMeButton(view.me.standing.who.name),
    view.room.locked && (isHost(view) || isWatching(view)) && h("span.tag", t.locked()),
    mayTakeSeat(view) && !isHost(view) && button(t.takeASeat(), takeSeat, { class: "small" }),
    screen === "play" && clock(view),
    view.room.chat && kind !== "Solo" && h("span.chat-opener", iconButton("chat", unread ? t.chatUnread() : t.chat(), openChat, unread)),
    isPupils(view, screen) && iconButton("type", t.readingAndTyping(), () => teaching()?.openComfort()),
    iconButton(isMuted() ? "muted" : "sound", isMuted() ? t.turnSoundOn() : t.turnSoundOff(), toggleMute));
}


