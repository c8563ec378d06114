// How a message changes the view, as protocol/src/view/apply.rs does. No rule is here.

/** @import { Message, Played, Reveal, Round, ShortPlayed, Standing, View } from "./types.js" */

/** The server leaves out what is empty. */
const EMPTY_STAGE = { turn: null, beat: null, last_call: false, is_final: false, wheel: null, chooser: null, daily: null, lesson: null, challenge: null, ladder: null, final_teams: [], recap: [], more_solves: 0, awards: [], tally: [] };

/** @param {ShortPlayed} short @returns {Played} */
export function readPlayed([id, name, move, cells, spin, change, used_try, finished]) {
  const [kind, letter] = /** @type {[Played["kind"], string | null]} */ (untagged(move));
  const revealed = cells.map(([index, glyph]) => ({ index, glyph }));
  return { who: { id, name }, kind, letter, revealed, spin, change, used_try, finished };
}

/** Rust writes a variant as its name, or as an object with its name for the one key.
 * @param {string | object} variant @returns {[name: string, content: unknown]} */
export function untagged(variant) {
  return typeof variant === "string" ? [variant, null] : Object.entries(variant)[0];
}

/** Returns the view, which only a welcome replaces.
 * @param {View | null} old @param {Message} message @returns {View | null} */
export function apply(old, message) {
  const view = message[0] === "Welcome" ? message[1][0].view : old;
  if (view) applyToView(view, message);
  if (view?.round) applyToRound(view.round, message);
  return view;
}

/** @param {View} view @param {Message} message @returns {void} */
function applyToView(view, [name, content]) {
  const { me } = view;
  if (name === "Room") view.room = content[0];
  if (name === "Stage") view.stage = Object.assign({}, EMPTY_STAGE, content);
  if (name === "Own") view.own = content;
  if (name === "Exercise") view.exercise = content;
  if (name === "Teams") view.teams = content;
  if (name === "Class") view.class = content;
  if (name === "Pace") view.pace = content;
  if (name === "Standings") view.standings = content;
  if (name === "Summary") view.summary = content;
  if (name === "Rank") me.rank = content;
  if (name === "ReadyAt") me.ready_at = content;
  if (name === "RoundEnded") view.phase = content.last ? "Finished" : "Break";
  if (name === "Award") addMoney(me.standing, content);
  if (name === "Played") recordMove(view, readPlayed(content));
  if (name === "RoundStarted") {
    for (const row of [me.standing, ...view.standings.rows]) {
      Object.assign(row, { gain: 0, guesses: 0, misses: 0, found: 0, solved: false });
      if (content.number === 1) Object.assign(row, { reward: 0, time: 0 });
    }
    Object.assign(me, { counts: [], tries_used: 0 });
    Object.assign(view, { round: content, phase: "Playing" });
  }
}

/** @param {View} view @param {Played} played @returns {void} */
function recordMove({ me, standings }, played) {
  const rows = [me.standing, ...(standings.live ? standings.rows : [])];
  for (const row of rows.filter(({ who }) => who.id === played.who.id)) {
    addMoney(row, played.change);
    row.guesses += 1;
    row.misses += Number(played.kind === "Miss" || played.kind === "WrongSolve");
    row.found += played.revealed.length;
    row.time += played.finished ?? 0;
    row.solved ||= played.finished !== null;
  }
  if (played.who.id !== me.standing.who.id) return;
  me.tries_used += Number(played.used_try);
  const count = me.counts.find(([letter]) => letter === played.letter);
  if (count) count[1] += 1;
  else if (played.letter) me.counts.push([played.letter, 1]);
}

/** @param {Standing} row @param {number} change @returns {void} */
function addMoney(row, change) {
  row.reward += change;
  row.gain += change;
}

/** @param {Round} round @param {Message} message @returns {void} */
function applyToRound(round, [name, content]) {
  if (name === "Hint") round.hint = content;
  if (name === "FreeLetter") turn(round, content.revealed, content.letter, content.revealed.length > 0);
  if (name === "Played") {
    const { revealed, letter, kind } = readPlayed(content);
    turn(round, revealed, letter, kind.endsWith("Hit"));
  }
  if (name === "RoundEnded") {
    turn(round, content.rest, null, false);
    round.word = content.word;
  }
}

/** @param {Round} round @param {Reveal[]} cells @param {string | null} letter @param {boolean} hit
 * @returns {void} */
function turn(round, cells, letter, hit) {
  for (const { index, glyph } of cells) round.cells[index] = { Letter: glyph };
  if (letter && !round.tried.some((tried) => tried.letter === letter)) round.tried.push({ letter, hit });
}
