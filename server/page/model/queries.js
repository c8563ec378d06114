// What follows from a view. It only decides what to show: the server has the last word on every move.

/** @import { Cell, RoomInfo, Round, Standing, Team, View, Who } from "./types.js" */
import { t } from "../lib/catalogue.js";
import { capital, localDate, longDate } from "../lib/format.js";
import { languageName, pageLanguage } from "../lib/languages.js";
import { roomTime, state } from "./state.js";

/** @type {Record<string, string>} */
const MARKS = { "-": "hyphen", "'": "apostrophe", ",": "comma", ".": "period", "!": "exclamation", "?": "question" };

/** @param {View} view @param {Who | null} who @returns {boolean} */
export function isMe(view, who) {
  return who?.id === view.me.standing.who.id;
}

/** @param {View} view @returns {boolean} */
export function isHost(view) {
  return isMe(view, view.room.host);
}

/** @param {View} view @returns {boolean} */
export function isWatching(view) {
  return view.me.standing.status === "Watching";
}

/** @param {View} view @returns {boolean} */
export function isLesson(view) {
  return view.room.rules.mode === "Lesson";
}

/** For a host: a teacher shows her lobby to the class, for its code. @param {View} view @returns {boolean} */
export function mayBeProjected(view) {
  return isWatching(view) || isLesson(view);
}

/** Whether there are scores to compare. @param {View} view @returns {boolean} */
export function isRanked(view) {
  return !isLesson(view) && !view.stage.daily;
}

/** @param {View} view @returns {boolean} */
export function isInMatch(view) {
  return view.phase === "Playing" || view.phase === "Break" || view.class.pupils.length > 0 || view.stage.chooser !== null;
}

/** Whether I play in an open room with no other person, bot or ghost. @param {View} view @returns {boolean} */
export function lacksCompany(view) {
  const { room: { kind }, standings: { rows, players } } = view;
  const isThere = rows.filter((row) => row.status !== "Away");
  return typeof kind === "object" && "Open" in kind && !view.stage.challenge && players === rows.length && isThere.length === 1 && isMe(view, isThere[0].who);
}

/** Whether its host can only start and end matches. @param {View} view @returns {boolean} */
export function hasFixedRules(view) {
  return view.room.rules.mode === "Challenge" || view.stage.ladder !== null;
}

/** @param {View} view @returns {string | null} */
export function roomCode({ room: { kind } }) {
  return typeof kind === "object" && "Hosted" in kind ? kind.Hosted : null;
}

/** What brings others here: a class's pupils come by its code. @param {View} view @returns {string | null} */
export function invitationCode(view) {
  return roomCode(view) && (view.own.classwork?.class_code ?? roomCode(view));
}

/** @param {RoomInfo} room @returns {string} */
export function wordsName({ words }) {
  return "Named" in words ? t.packName(words.Named) : t.hostsList(words.HostsList);
}

/** @param {View} view @returns {number | null} */
export function triesLeft(view) {
  const tries = view.round?.tries ?? null;
  return tries === null ? null : Math.max(0, tries - view.me.tries_used);
}

/** Whether a move would count, the waits aside. @param {View} view @returns {boolean} */
export function mayMove(view) {
  const { stage } = view;
  const isMyRound = view.phase === "Playing" && !view.room.paused && view.round?.setter !== view.me.standing.who.id;
  const isDone = view.me.standing.solved || triesLeft(view) === 0;
  return isMyRound && !isWatching(view) && !isDone && (!stage.turn || isMe(view, stage.turn));
}

/** @param {View} view @returns {boolean} */
export function maySpin(view) {
  const { wheel } = view.stage;
  return wheel !== null && mayMove(view) && !wheel.amount && !wheel.only_vowels && state.spinningTo === null;
}

/** A teacher has a lobby of her own for that. @param {View} view @returns {boolean} */
export function mayTakeSeat(view) {
  return isWatching(view) && !view.own.awaits_approval && !(isLesson(view) && isHost(view));
}

/** Until the next letter may come. @param {View} view @returns {number} */
export function cooldownLeft(view) {
  return view.pace.contested ? Math.max(0, view.me.ready_at - roomTime()) : 0;
}

/** @param {View} view @returns {boolean} */
export function mayGuessNow(view) {
  return mayMove(view) && cooldownLeft(view) === 0 && !view.own.pick;
}

/** @param {View} view @returns {number | null} */
export function secondsLeft({ pace }) {
  return pace.deadline === null ? null : Math.max(0, Math.ceil((pace.deadline - roomTime()) / 1000));
}

/** Best first, with my own row current and always there. Equals share a rank.
 * @param {View} view @returns {[number, Standing][]} */
export function scoreboard(view) {
  const { me, standings } = view;
  // A new match waits for its first word, and the view has the last match's figures until then.
  if (view.phase === "Finished" && view.stage.chooser) return standings.rows.map((row) => [1, { ...row, reward: 0, gain: 0, guesses: 0, solved: false }]);
  /** @param {Standing} a @param {Standing} b @returns {number} */
  const order = (a, b) => b.reward - a.reward || a.time - b.time;
  const rows = standings.rows.map((row) => (isMe(view, row.who) ? me.standing : row)).concat(view.stage.challenge?.ghosts ?? []).sort(order);
  /** @type {[number, Standing][]} */
  const ranked = rows.map((row) => [1 + rows.findIndex((other) => order(row, other) === 0), row]);
  return me.rank && !rows.includes(me.standing) ? [...ranked, [me.rank, me.standing]] : ranked;
}

/** @param {View} view @param {Who} who @returns {Team | undefined} */
export function teamOf(view, who) {
  return isMe(view, who) && view.own.team !== null && !isWatching(view) ? view.teams[view.own.team] : view.teams.find((team) => team.members.includes(who.id));
}

/** A wrong solve can say as much as a line of chat, so it is hidden with that.
 * @param {Who} who @param {string | null} typed @returns {string | null} */
export function unlessMuted(who, typed) {
  return state.visit?.muted?.includes(who.name) ? null : typed;
}

/** @param {Cell} cell @returns {boolean} */
export function isLetterCell(cell) {
  return cell === "Hidden" || (typeof cell === "object" && "Letter" in cell);
}

/** @param {Round} round @returns {number} */
export function letterCount(round) {
  return round.cells.filter(isLetterCell).length;
}

/** `C, blank, T` @param {{ cells: Cell[] }} board @returns {string} */
export function spokenBoard({ cells }) {
  return cells.map((cell) => {
    if (typeof cell === "string") return cell === "Hidden" ? t.spokenBlank() : t.spokenSpace();
    return "Letter" in cell ? capital(cell.Letter) : t.spokenMark(MARKS[cell.Mark] ?? cell.Mark);
  }).join(", ");
}

/** @param {View} view @param {number} number @returns {string} */
export function roundName(view, number) {
  const { rounds } = view.room.rules;
  const { daily } = view.stage;
  if (daily) {
    const name = daily.date === localDate() ? t.todaysWord() : t.wordOfDate(longDate(daily.date));
    return daily.language === pageLanguage() ? name : `${name} (${languageName(daily.language)})`;
  }
  if (view.stage.is_final) return t.theFinal();
  if (!isLesson(view)) return t.roundOf(number, rounds);
  return number > rounds ? t.askedOnceMore() : t.wordNumber(number, rounds);
}
