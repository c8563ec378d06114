// A room: which parts show, the header, and the feed.

/** @import { Line, PageState, SeatInfo, View } from "./types.js" */
import { renderRound } from "./board.js";
import { sendLine } from "./connection.js";
import { byId, field, make, onSubmit, setText, show, toast } from "./dom.js";
import { noteRefusal, renderHostControls, renderLobby } from "./hosting.js";
import { renderPodium, renderScores } from "./scores.js";

const FEED_LINES = 200;
let clockTimer = 0;

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("button") : null;
  if (control?.dataset.line) sendLine(control.dataset.line);
  if (control) byId("menu").removeAttribute("open");
});
onSubmit("chat-form", "chat", (text) => sendLine(text.startsWith("/") ? text : `/say ${text}`));

/** @param {View} view @returns {{ room: string } | { code: string } | null} */
export function placeOf({ room: { kind } }) {
  if (kind === "Solo") return null;
  return "Open" in kind ? { room: kind.Open } : { code: kind.Hosted };
}

/** @param {PageState} screen @param {SeatInfo} seat @param {(name: string) => void} choosePlayer @returns {void} */
export function renderRoom(screen, seat, choosePlayer) {
  const { view, results } = screen;
  const place = placeOf(view);
  const code = place && "code" in place ? place.code : null;
  const verdict = view.phase === "Finished" ? (screen.is_lesson ? screen.guidance : null) ?? results?.verdict : null;
  const isTeaching = screen.is_lesson && screen.class.length > screen.waiting.length;
  const round = verdict ? null : view.round;
  const number = round && round.number > view.room.settings.rounds ? "Once more" : `Round ${round?.number} of ${view.room.settings.rounds}`;
  const stage = verdict ? "Match over" : round ? number : isTeaching ? "Lesson" : "Lobby";
  const where = place && "room" in place ? place.room : code ?? view.room.words;
  setText("place", `${stage} · ${where}${view.room.locked ? " · locked" : ""}`);
  byId("room").classList.toggle("watching", round !== null && view.me.standing.status === "Watching");
  byId("room").classList.toggle("own-boards", screen.own_boards);
  show("podium", verdict);
  show("table", round);
  show("lobby", !round && !isTeaching && !screen.is_homework);
  if (results && verdict) renderPodium(screen.is_lesson ? [] : results.scores, verdict, view.round?.word ?? "");
  if (round) renderRound(screen, round);
  else renderLobby(screen, seat, code);
  renderScores(screen, choosePlayer);
  renderHostControls(screen);
  field("chat").placeholder = view.room.chat ? "Say something" : "Chat is off";
  runClock(view, screen.time_left === null ? null : performance.now() + screen.time_left);
}

/** @param {View} view @param {number | null} deadline @returns {void} */
function runClock(view, deadline) {
  clearTimeout(clockTimer);
  if (deadline === null) return setText("clock", view.room.paused ? "Paused" : "");
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText("clock", view.phase === "Playing" ? time : `Next in ${seconds}`);
  byId("clock").className = view.phase === "Playing" && seconds <= 10 ? "bad" : "";
  if (left > 0) clockTimer = setTimeout(() => runClock(view, deadline), (left % 1000) + 1);
}

/** @param {Line} line @returns {void} */
export function addLine({ tone, text }) {
  if (tone === "Refusal") {
    noteRefusal(text);
    return toast(text);
  }
  setText("latest", text);
  byId("latest").className = tone;
  const feed = byId("feed");
  const followsTheEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 40;
  feed.append(make("li", tone, text));
  if (feed.children.length > FEED_LINES) feed.children[0].remove();
  if (followsTheEnd) feed.scrollTop = feed.scrollHeight;
}
