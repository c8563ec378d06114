// The frame around every screen of a room, and which of them it shows.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { Game } from "../model/types.js" */
import { h } from "../lib/dom.js";
import { isMuted, toggleMute } from "../lib/sound.js";
import { isHost, isInMatch, isLesson, isRanked, isWatching, roomCode, roundName } from "../model/queries.js";
import { state } from "../model/state.js";
import { sendExtra, sendHost } from "../net/socket.js";
import { openChat } from "./chat.js";
import { lobby } from "./hosting/lobby.js";
import { openMenu } from "./menu.js";
import { button, iconButton, takeFocus } from "./parts.js";
import { clock } from "./play/clock.js";
import { dailyResult, lessonResult } from "./play/endings.js";
import { playing } from "./play/playing.js";
import { podium } from "./play/podium.js";
import { classView } from "./teaching/class.js";
import { lessonLobby } from "./teaching/lobby.js";

/** @param {Game} game @returns {[string, Child]} the screen's name, and its content */
function content(game) {
  const { view, details: { stage, own, class: { pupils } } } = game;
  const isOver = view.phase === "Finished" && !state.awaitsPodium;
  if (own.awaits_approval) return ["waiting", h("div.centred.card", h("h2", "Nearly there"), h("p", "Please wait until the host lets you in."))];
  if (pupils.length) return ["class", classView(game)];
  if (isOver && stage.daily) return ["result", dailyResult(game, stage.daily)];
  if (isInMatch(game) || (state.awaitsPodium && view.round && !(isLesson(game) && isWatching(game)))) return ["play", playing(game)];
  if (isLesson(game) && isHost(game)) return ["lobby", lessonLobby(game)];
  if (isOver && stage.lesson && !isWatching(game)) return ["result", lessonResult(game, stage.lesson)];
  if (isOver && isRanked(game) && !stage.lesson && view.summary?.last && !state.leftPodium) return ["podium", podium(game, view.summary)];
  return ["lobby", lobby(game)];
}

/** @param {Game} game @returns {Node} */
export function room(game) {
  const [name, screen] = content(game);
  return h("div.room", { id: "room", class: `at-${name}${isWatching(game) ? " projected" : ""}` },
    header(game, name),
    h("main", { key: name, tabindex: -1, created: takeFocus }, isHost(game) && newcomers(game), screen));
}

/** @param {Game} game @param {string} screen @returns {Node} */
function header(game, screen) {
  const { view } = game;
  const { kind } = view.room;
  const place = typeof kind === "object" && "Open" in kind ? kind.Open : state.visit?.purpose !== "homework" && roomCode(game);
  const title = screen === "play" && view.round && !game.details.stage.chooser ? roundName(game, view.round.number) : "wordrace";
  const unread = state.unreadChat > 0 && h("span.badge");
  return h("header",
    iconButton("menu", "Menu", openMenu),
    h("h1", title, place && h("small", " ", h("bdi", place))),
    screen === "play" && clock(game),
    view.room.chat && kind !== "Solo" && h("span.chat-opener", iconButton("chat", unread ? "Chat, with new messages" : "Chat", openChat, unread)),
    iconButton(isMuted() ? "muted" : "sound", isMuted() ? "Turn sound on" : "Turn sound off", toggleMute));
}

/** @param {Game} game @returns {Child} */
function newcomers({ details: { class: { waiting } } }) {
  const [name] = waiting;
  return name && h("div.card.row.newcomers", { role: "group", "aria-label": "Waiting to come in" },
    h("p", h("b", h("bdi", name)), waiting.length > 1 ? ` and ${waiting.length - 1} more are` : " is", " waiting to come in."),
    button("Let in", () => sendExtra("approve", { player: name }), { class: "primary" }),
    waiting.length > 1 && button("Let all in", () => sendExtra("approve")),
    button("Refuse", () => sendHost({ Kick: name })));
}
