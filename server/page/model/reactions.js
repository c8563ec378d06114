// What a room's event sets off beside changing the view: the feed, sounds, and what is spoken.

/** @import { Game, Message, News, Played } from "./types.js" */
import { speak } from "../lib/sharing.js";
import { play } from "../lib/sound.js";
import { apply, readPlayed } from "./apply.js";
import { narrate } from "./narration.js";
import { isInMatch, isMe, isRanked, letterCount, spokenBoard } from "./queries.js";
import { currentGame, redraw, state } from "./state.js";

const FEED_LINES = 100;
/** How long the last board of a match stays before the podium. */
const LAST_BOARD_MS = 2500;

let serial = 0;

/** @param {Message} message @returns {void} */
export function react(message) {
  const game = currentGame();
  const line = game && narrate(game, message);
  apply(state.game, message);
  if (!game || (line?.tone === "chat" && state.visit?.muted?.includes(line.name ?? ""))) return;
  if (line) state.feed = [...state.feed.slice(1 - FEED_LINES), { ...line, id: serial++ }];
  if (line?.tone === "chat" && line.name !== game.view.me.standing.who.name) state.unreadChat += 1;
  const [name, content] = message;
  // Every move of a full room would bury a listener's own, so of the others' only new letters are spoken.
  if (line && name !== "Played") speak(`${line.name ?? ""} ${line.text}`);
  if (name === "Played") onMove(game, readPlayed(content), `${line?.name} ${line?.text}.`);
  if (name === "news") onNews(game, content);
  if (name === "FreeLetter") content.revealed.forEach(({ index }) => state.finders.set(index, null));
  if (name === "FreeLetter") speakBoard(game);
  if (name === "Notice" && content.notice === "Joined" && !isInMatch(game)) play("join");
  // The host has moved on to the next game.
  if (name === "setup" && game.view.phase === "Finished" && !state.awaitsPodium) state.leftPodium = true;
  if (name === "RoundEnded") onRoundEnded(game, content.why, content.last);
  if (name === "RoundStarted") {
    Object.assign(state, { finders: new Map(), moves: new Map(), awaitsPodium: false, leftPodium: false, firstLineOfRound: serial });
    if (content.number === 1) state.toPractise.clear();
    speak([content.category, `${letterCount(content)} letters`, content.hint].filter(Boolean).join(". "));
    play("start");
  }
}

/** @param {Game} game @returns {void} */
function speakBoard({ view }) {
  if (view.round) speak(spokenBoard(view.round));
}

/** @param {Game} game @param {Played} played @param {string} sentence @returns {void} */
function onMove(game, played, sentence) {
  const isMine = isMe(game, played.who);
  const cells = played.revealed.filter(({ index }) => isMine || !state.finders.has(index));
  cells.forEach(({ index }) => state.finders.set(index, played.who));
  state.moves.set(played.who.id, { ...played, serial: serial++ });
  if (isMine || cells.length || played.kind === "Solve") speak(sentence);
  if (cells.length && played.finished === null) speakBoard(game);
  if (!isMine) return void (cells.length && play("otherHit"));
  if (played.finished !== null) play("solve");
  else play(played.kind === "Hit" ? "hit" : "miss");
}

/** @param {Game} game @param {News} news @returns {void} */
function onNews(game, news) {
  if (news.what === "time_left") speak(`${news.left / 1000} seconds left`);
  if (news.what === "last_call") speak("Last call! Type the word.");
  if ((news.what === "turn" || news.what === "choosing") && isMe(game, news.who)) {
    speak("It is your turn.");
    play("turn");
  }
}

/** @param {Game} game @param {string} why @param {boolean} isLast @returns {void} */
function onRoundEnded(game, why, isLast) {
  Object.assign(state, { ending: why, awaitsPodium: isLast, heldLetter: "" });
  state.draft.text = "";
  const { round, me: { standing } } = game.view;
  if (round?.word && standing.guesses > 0 && (!standing.solved || standing.misses > 0)) state.toPractise.add(round.word);
  if (!isLast) return;
  setTimeout(() => {
    if (state.awaitsPodium && (isRanked(game) || game.view.me.standing.solved)) play("podium");
    state.awaitsPodium = false;
    redraw();
  }, LAST_BOARD_MS);
}
