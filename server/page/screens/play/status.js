// The line under the board: what my last move did, and what I can do now.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game, Played, Round, Wheel } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { capital, money, signedMoney } from "../../lib/format.js";
import { cooldownLeft, isLesson, isMe, isRanked, isWatching, mayMove, triesLeft } from "../../model/queries.js";
import { state } from "../../model/state.js";

/** @type {Record<string, string>} */
const ENDINGS = { OutOfTime: "Time is up!", OutOfTries: "Nobody got it.", Skipped: "The host ended the round." };

/** @param {Game} game @param {Round} round @returns {Node} */
export function status(game, round) {
  const mine = state.moves.get(game.view.me.standing.who.id);
  const shown = round.word ? h("p.outcome.ended", { key: round.id }, ending(game)) : mine && outcome(game, mine);
  return h("div.status", shown, h("p.advice", round.word ? afterRound(game, round) : advice(game, round)));
}

/** @param {Game} game @param {Played & { serial: number }} played @returns {Child} */
function outcome(game, { kind, letter, revealed, spin, change, finished, serial }) {
  const shown = capital(letter ?? "");
  const sum = spin && revealed.length > 1 ? `${money(spin)} × ${revealed.length} = ` : "";
  const paid = change !== 0 && isRanked(game) && h("b", ` ${sum}${signedMoney(change)}`);
  const sentences = {
    Hit: `${shown} is in!`,
    Miss: `No ${shown}.`,
    RepeatedHit: `${shown} was taken already.`,
    RepeatedMiss: `${shown} was tried already.`,
    Solve: "You got it!",
    WrongSolve: isLesson(game) ? `Not “${state.lastSpelling}”. Try again.` : "That is not it.",
  };
  const tone = kind === "Hit" || kind === "Solve" ? "good" : kind.startsWith("Repeated") ? "" : "bad";
  return h("p.outcome", { key: serial, class: tone }, finished === null ? sentences[kind] : sentences.Solve, paid);
}

/** @param {Game} game @returns {string} */
function ending(game) {
  const { me, standings } = game.view;
  if (me.standing.solved) return isRanked(game) ? `You got it! ${signedMoney(me.standing.gain)} this round` : "You got it!";
  if (!isRanked(game)) return "This is how it is spelt.";
  const solvers = standings.rows.filter((row) => row.solved).map((row) => row.who.name);
  if (solvers.length) return solvers.length > 2 ? `${solvers.length} players got it!` : `${solvers.join(" and ")} got it!`;
  return ENDINGS[state.ending] ?? "The round is over.";
}

/** @param {Game} game @param {Round} round @returns {string} */
function afterRound({ view }, round) {
  if (view.summary?.round === round.id && view.summary.saved === "Failed") return "The server could not save this round yet.";
  return view.phase === "Break" ? "Get ready for the next word…" : "";
}

/** @param {Game} game @param {Round} round @returns {string} */
function advice(game, round) {
  const { view, details: { stage: { beat, wheel, turn, last_call }, own } } = game;
  const headcount = beat?.players ? ` ${beat.picked} of ${beat.players} are in.` : "";
  if (state.heldLetter) return `${capital(state.heldLetter)}… keep typing to solve, or stop to guess it.`;
  if (own.is_idle && wheel && !mayMove(game)) return "You are being skipped. Tap any letter to get back in.";
  if (turn && !isMe(game, turn)) return `It is ${turn.name}'s turn${wheel?.amount ? `, for ${money(wheel.amount)} a letter` : ""}.`;
  if (last_call) return mayMove(game) ? "Last call! Type the word, for half." : "Last call!";
  if (isWatching(game)) return headcount;
  if (round.setter === view.me.standing.who.id) return "The others are guessing your word.";
  if (view.me.standing.solved) return "Waiting for the others…";
  if (triesLeft(game) === 0) return "You are out of tries.";
  if (wheel) return atTheWheel(game, wheel);
  if (own.pick) return `You picked ${capital(own.pick)}.${headcount}`;
  if (isLesson(game)) return "Spell the word, then press Check. If you are stuck, try just one letter.";
  if (cooldownLeft(game) > 0) return "A moment for the next letter. You can solve any time.";
  return beat ? `Pick a letter!${headcount}` : "Pick a letter, or type the word.";
}

/** @param {Game} game @param {Wheel} wheel @returns {string} */
function atTheWheel({ view }, { amount, only_vowels, pots, vowel_price }) {
  const pot = pots.find(([id]) => id === view.me.standing.who.id)?.[1] ?? 0;
  if (amount) return `Call a consonant, for ${money(amount)} each.`;
  if (only_vowels) return "Call a vowel for free, or type the word.";
  return pot >= vowel_price ? `Spin, buy a vowel for ${money(vowel_price)}, or solve to bank ${money(pot)}.` : "Your turn! Spin the wheel.";
}
