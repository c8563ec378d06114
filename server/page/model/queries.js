// What follows from a view. It only decides what to show: the server has the last word on every move.

/** @import { Cell, Game, Round, Standing, Team, Who } from "./types.js" */
import { capital } from "../lib/format.js";
import { roomTime } from "./state.js";

/** @type {Record<string, string>} */
const MARKS = { "-": "hyphen", "'": "apostrophe", ",": "comma", ".": "period", "!": "exclamation mark", "?": "question mark" };

/** @param {Game} game @param {Who | null} who @returns {boolean} */
export function isMe({ view }, who) {
  return who?.id === view.me.standing.who.id;
}

/** @param {Game} game @returns {boolean} */
export function isHost(game) {
  return isMe(game, game.view.room.host);
}

/** @param {Game} game @returns {boolean} */
export function isWatching({ view }) {
  return view.me.standing.status === "Watching";
}

/** @param {Game} game @returns {boolean} */
export function isLesson({ details }) {
  return details.setup.mode.name === "lesson";
}

/** Whether there are scores to compare. @param {Game} game @returns {boolean} */
export function isRanked(game) {
  return !isLesson(game) && !game.details.stage.daily;
}

/** @param {Game} game @returns {boolean} */
export function isInMatch({ view, details }) {
  return view.phase === "Playing" || view.phase === "Break" || details.class.pupils.length > 0 || details.stage.chooser !== null;
}

/** @param {Game} game @returns {string | null} */
export function roomCode({ view: { room: { kind } } }) {
  return typeof kind === "object" && "Hosted" in kind ? kind.Hosted : null;
}

/** @param {Game} game @returns {number | null} */
export function triesLeft({ view }) {
  const tries = view.round?.tries ?? null;
  return tries === null ? null : Math.max(0, tries - view.me.tries_used);
}

/** Whether a move would count, the waits aside. @param {Game} game @returns {boolean} */
export function mayMove(game) {
  const { view, details: { stage } } = game;
  const isMyRound = view.phase === "Playing" && !view.room.paused && view.round?.setter !== view.me.standing.who.id;
  const isDone = view.me.standing.solved || triesLeft(game) === 0;
  return isMyRound && !isWatching(game) && !isDone && (!stage.turn || isMe(game, stage.turn));
}

/** Until the next letter may come. @param {Game} game @returns {number} */
export function cooldownLeft({ view }) {
  return view.pace.contested ? Math.max(0, view.me.ready_at - roomTime()) : 0;
}

/** @param {Game} game @returns {boolean} */
export function mayGuessNow(game) {
  return mayMove(game) && cooldownLeft(game) === 0 && !game.details.own.pick;
}

/** @param {Game} game @returns {number | null} */
export function secondsLeft({ view: { pace } }) {
  return pace.deadline === null ? null : Math.max(0, Math.ceil((pace.deadline - roomTime()) / 1000));
}

/** Best first, with my own row current and always there. Equals share a rank.
 * @param {Game} game @returns {[number, Standing][]} */
export function scoreboard(game) {
  const { me, standings } = game.view;
  /** @param {Standing} a @param {Standing} b @returns {number} */
  const order = (a, b) => b.reward - a.reward || a.time - b.time;
  const rows = standings.rows.map((row) => (isMe(game, row.who) ? me.standing : row)).sort(order);
  /** @type {[number, Standing][]} */
  const ranked = rows.map((row) => [1 + rows.findIndex((other) => order(row, other) === 0), row]);
  return me.rank && !rows.includes(me.standing) ? [...ranked, [me.rank, me.standing]] : ranked;
}

/** @param {Game} game @param {Who} who @returns {Team | undefined} */
export function teamOf({ details }, who) {
  return details.teams.find((team) => team.members.includes(who.id));
}

/** @param {Cell} cell @returns {boolean} */
export function isLetterCell(cell) {
  return cell === "Hidden" || (typeof cell === "object" && "Letter" in cell);
}

/** @param {Round} round @returns {number} */
export function letterCount(round) {
  return round.cells.filter(isLetterCell).length;
}

/** `C, blank, T` @param {Round} round @returns {string} */
export function spokenBoard({ cells }) {
  return cells.map((cell) => {
    if (typeof cell === "string") return cell === "Hidden" ? "blank" : "next word";
    return "Letter" in cell ? capital(cell.Letter) : (MARKS[cell.Mark] ?? cell.Mark);
  }).join(", ");
}

/** @param {Game} game @param {number} number @returns {string} */
export function roundName(game, number) {
  const { rounds } = game.view.room.settings;
  if (game.details.stage.daily) return "Today's word";
  if (!isLesson(game)) return `Round ${number} of ${rounds}`;
  return number > rounds ? "Once more" : `Word ${number} of ${rounds}`;
}
