// What a room's event sets off beside changing the view: the feed, sounds, and what is spoken.

/** @import { Ending, Message, News, Played, View } from "./types.js" */
import { t } from "../lib/catalogue.js";
import { speak } from "../lib/sharing.js";
import { play } from "../lib/sound.js";
import { hush } from "../lib/voice.js";
import { apply, readPlayed } from "./apply.js";
import { meetRound } from "./draft.js";
import { narrate, spoken, wedgeName } from "./narration.js";
import { hasFixedRules, isInMatch, isLesson, isMe, isRanked, letterCount, spokenBoard } from "./queries.js";
import { redraw, state } from "./state.js";

const FEED_LINES = 100;
/** How long the last board of a match stays before the podium. */
const LAST_BOARD_MS = 2500;

let serial = 0;

/** @param {Message} message @returns {void} */
export function react(message) {
  const view = state.view;
  const rules = view && gameOf(view);
  const line = view && narrate(view, message);
  state.view = apply(view, message);
  if (!view || (line?.tone === "chat" && state.visit?.muted?.includes(line.name ?? ""))) return;
  if (line) state.feed = [...state.feed.slice(1 - FEED_LINES), { ...line, id: serial++ }];
  if (line?.tone === "chat" && line.name !== view.me.standing.who.name) state.unreadChat += 1;
  const [name, content] = message;
  // Every move of a full room would bury a listener's own, so of the others' only new letters are spoken.
  if (line && name !== "Played") speak(spoken(line));
  if (line && name === "Played") onMove(view, readPlayed(content), `${spoken(line)}.`);
  if (name === "Played" && isLesson(view) && readPlayed(content).kind === "Solve") play("solve");
  if (name === "News") onNews(view, content);
  if (name === "FreeLetter") content.revealed.forEach(({ index }) => state.finders.set(index, null));
  if (name === "FreeLetter" && content.revealed.length) speakBoard(view);
  if (name === "Notice" && content.notice === "Joined" && !isInMatch(view)) play("join");
  if (name === "News" && content.what === "company_leaves") play("join");
  // The host has moved on to the next game.
  if (name === "Room" && rules !== gameOf(view) && view.phase === "Finished" && !state.awaitsPodium && !hasFixedRules(view)) state.leftPodium = true;
  // The projector may be on again by the next test.
  if (name === "RoundEnded" && content.last) state.showsDictation = false;
  if (name === "RoundEnded") onRoundEnded(view, content.why, content.last);
  if (name === "RoundStarted") {
    Object.assign(state, { finders: new Map(), moves: new Map(), mishap: null, awaitsPodium: false, leftPodium: false, firstLineOfRound: serial });
    meetRound(view);
    if (isLesson(view)) return;
    speak([content.category, t.letterCount(letterCount(content)), content.hint].filter(Boolean).join(". "));
    play("start");
  }
}

/** Without the pace, which changes by itself at the end of a dictated test. @param {View} view @returns {string} */
function gameOf(view) {
  return JSON.stringify({ ...view.room.rules, together: null });
}

/** @param {View} view @returns {void} */
function speakBoard(view) {
  if (view.round) speak(spokenBoard(view.round));
}

/** @param {View} view @param {Played} played @param {string} sentence @returns {void} */
function onMove(view, played, sentence) {
  const isMine = isMe(view, played.who);
  const cells = played.revealed.filter(({ index }) => isMine || !state.finders.has(index));
  cells.forEach(({ index }) => state.finders.set(index, played.who));
  state.moves.set(played.who.id, { ...played, serial: serial++, toPot: 0 });
  if (isMine || cells.length || played.kind === "Solve") speak(sentence);
  if (cells.length && played.finished === null) speakBoard(view);
  if (isMine) state.mishap = null;
  if (!isMine) return void (cells.length && play("otherHit"));
  if (played.finished !== null) play("solve");
  else play(played.kind === "Hit" ? "hit" : "miss");
}

/** @param {View} view @param {News} news @returns {void} */
function onNews(view, news) {
  if ("who" in news && isMe(view, news.who)) onOwnNews(view, news);
  if (news.what === "time_left") speak(t.secondsLeft(news.left / 1000));
  if (news.what === "last_call") speak(t.spokenLastCall());
  if ((news.what === "turn" || news.what === "choosing") && isMe(view, news.who)) {
    speak(t.yourTurn());
    play("turn");
  }
}

/** @param {View} view @param {News} news @returns {void} */
function onOwnNews(view, news) {
  const move = state.moves.get(view.me.standing.who.id);
  if (news.what === "pot" && move) move.toPot = news.change;
  if (news.what !== "spun" && news.what !== "turn_missed") return;
  state.moves.delete(view.me.standing.who.id);
  const mishap = news.what === "turn_missed" ? t.ownTurnMissed() : typeof news.wedge === "string" && t.ownWedge(wedgeName(news.wedge));
  state.mishap = mishap ? { serial: serial++, text: mishap } : null;
  if (mishap) play("miss");
}

/** @param {View} view @param {Ending} why @param {boolean} isLast @returns {void} */
function onRoundEnded(view, why, isLast) {
  Object.assign(state, { ending: why, awaitsPodium: isLast && !isLesson(view) });
  if (isLesson(view)) hush();
  if (!state.awaitsPodium) return;
  setTimeout(() => {
    if (state.awaitsPodium && (isRanked(view) || state.view?.me.standing.solved)) play("podium");
    state.awaitsPodium = false;
    redraw();
  }, LAST_BOARD_MS);
}
