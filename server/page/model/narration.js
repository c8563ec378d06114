// A short sentence for each thing that happens in a room.

/** @import { FeedLine, Message, News, Played, RoomInfo, Solve, Standing, Tone, View, Wedge, Who } from "./types.js" */
import { t } from "../lib/catalogue.js";
import { SLOT } from "../lib/dom.js";
import { allOf, capital, inSeconds, money, signedMoney } from "../lib/format.js";
import { readPlayed } from "./apply.js";
import { isLesson, isMe, isRanked, mayBeProjected, roundName, unlessMuted, wordsName } from "./queries.js";

/** @typedef {Omit<FeedLine, "id"> | null} Line */

/** `view` is as it stood before the message. @param {View} view @param {Message} message @returns {Line} */
export function narrate(view, [name, content]) {
  // A lesson's screen says all this, and a word that lingered would answer its own asking once more.
  if (isLesson(view) && ["Played", "RoundEnded"].includes(name)) return null;
  switch (name) {
    case "Played": return ofMove(view, readPlayed(content));
    case "RoundStarted": return { tone: "info", text: roundName(view, content.number) };
    case "RoundEnded": return { tone: "info", text: t.theWordWas(content.word) };
    case "Stage": return ofGhosts(view, content.challenge?.ghosts ?? []) ?? ofRecap(view, content.recap ?? []);
    case "Hint": return { tone: "info", text: t.hintIs(content) };
    case "FreeLetter": return { tone: "info", text: content.revealed.length ? t.feedFreeLetter(capital(content.letter)) : t.rivalsMiss(capital(content.letter)) };
    case "Notice": return { tone: "info", name: content.about, text: t.feedNotice(content.notice, SLOT) };
    case "Chat": return { tone: "chat", name: content.from, text: content.to_team ? t.teamChat(content.text) : content.text };
    case "Room": return ofRoom(view.room, content[0]);
    case "News": return ofNews(view, content);
    default: return null;
  }
}

/** The line as plain text. @param {NonNullable<Line>} line @returns {string} */
export function spoken({ tone, name, text }) {
  return tone === "chat" ? `${name} ${text}` : text.split(SLOT).join(name);
}

/** @param {Who} who @param {string | null} typed @param {string} name as the sentence is to have it @returns {string} */
function wrongSolve(who, typed, name) {
  const shown = unlessMuted(who, typed);
  return shown ? t.recapWrong(name, shown) : t.recapWrongUnread(name);
}

/** @param {Solve} solve @param {string} name as the sentence is to have it @returns {string} */
export function solveSentence({ who, at, is_right, typed }, name = who.name) {
  return is_right ? t.recapRight(name, inSeconds(at)) : wrongSolve(who, typed, name);
}

/** @param {Wedge} wedge @returns {string} */
export function wedgeName(wedge) {
  if (typeof wedge === "object") return money(wedge.amount);
  return wedge === "bankrupt" ? t.bankrupt() : t.loseATurn();
}

/** @param {View} view @param {Who} who @param {Tone} tone @param {(isMine: boolean) => string} sentence @returns {Line} */
function deed(view, who, tone, sentence) {
  const isMine = isMe(view, who);
  return { tone, name: who.name, isMine, text: sentence(isMine) };
}

/** @param {View} view @param {Played} played @returns {Line} */
function ofMove(view, { who, kind, letter, revealed, change }) {
  const [shown, paid] = [capital(letter ?? ""), change && isRanked(view) ? ` ${signedMoney(change)}` : ""];
  if (kind === "Hit") return deed(view, who, "good", (me) => t.feedHit(me, SLOT, Math.max(1, revealed.length), shown) + paid);
  if (kind === "Miss") return deed(view, who, "bad", (me) => t.feedMiss(me, SLOT, shown) + paid);
  if (kind === "Solve") return deed(view, who, "good", (me) => t.feedSolved(me, SLOT) + paid);
  if (kind === "WrongSolve") return deed(view, who, "bad", (me) => t.feedWrongWord(me, SLOT) + paid);
  return deed(view, who, "info", (me) => t.feedRepeat(me, SLOT, shown));
}

/** @param {View} view @param {Standing[]} ghosts @returns {Line} */
function ofGhosts(view, ghosts) {
  const finished = view.phase === "Playing" && ghosts.find((ghost, index) => ghost.solved && view.stage.challenge?.ghosts[index]?.solved === false);
  return finished ? { tone: "info", name: finished.who.name, text: t.ghostFinished(SLOT) } : null;
}

/** The wrong solves stay in the feed, to be laughed at after the break too. @param {View} view @param {Solve[]} recap @returns {Line} */
function ofRecap(view, recap) {
  const wrong = recap.filter((solve) => !solve.is_right && unlessMuted(solve.who, solve.typed));
  return wrong.length && !view.stage.recap.length && view.standings.players > 1 ? { tone: "info", text: allOf(wrong.map((solve) => solveSentence(solve))) } : null;
}

/** @param {RoomInfo} old @param {RoomInfo} room @returns {Line} */
function ofRoom(old, room) {
  if (room.host && old.host?.id !== room.host.id) return { tone: "info", name: room.host.name, text: t.feedNewHost(SLOT) };
  if (old.paused !== room.paused) return { tone: "info", text: t.feedPaused(room.paused) };
  if (old.locked !== room.locked) return { tone: "info", text: t.feedLocked(room.locked) };
  return wordsName(old) === wordsName(room) ? null : { tone: "info", text: t.wordsAre(wordsName(room)) };
}

/** @param {View} view @param {News} news @returns {Line} */
function ofNews(view, news) {
  switch (news.what) {
    case "spun": return deed(view, news.who, typeof news.wedge === "object" ? "info" : "bad", (me) => t.feedSpun(me, SLOT, wedgeName(news.wedge)));
    case "pot": return deed(view, news.who, "info", (me) => news.change < 0 ? t.feedPaid(me, SLOT, -news.change) : t.feedEarned(me, SLOT, news.change));
    case "turn_missed": return deed(view, news.who, "bad", (me) => t.feedTurnMissed(me, SLOT));
    case "choice_missed": return deed(view, news.who, "bad", (me) => t.feedChoiceMissed(me, SLOT));
    case "setter_paid": return deed(view, news.who, "good", (me) => t.feedSetterPaid(me, SLOT, news.change));
    case "waiting": return mayBeProjected(view) ? { tone: "info", text: t.countWaiting(1) } : deed(view, news.who, "info", () => t.feedWaiting(SLOT));
    case "announcement": return { tone: "good", text: t.fromTheServer(news.text) };
    case "consoled": return { tone: "good", text: t.feedConsoled(news.change) };
    case "final": return { tone: "good", text: t.finalCountsDouble() };
    case "only_vowels": return { tone: "info", text: t.feedOnlyVowels() };
    case "on_team": return { tone: "info", text: t.feedOnTeam(t.teamName(news.team)) };
    case "tried": {
      const ofLetter = (/** @type {string} */ letter) => (news.is_right ? t.feedHit(false, SLOT, 1, letter) : t.feedMiss(false, SLOT, letter));
      const tried = news.letter ? ofLetter(capital(news.letter)) : wrongSolve(news.who, news.typed, SLOT);
      return deed(view, news.who, news.is_right ? "good" : "bad", () => (news.has_finished ? t.feedSolved(false, SLOT) : tried));
    }
    default: return null;
  }
}
