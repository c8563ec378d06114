// The line under the board: what my last move did, and what I can do now.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Played, Round, View, Wheel } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { allOf, capital, money, signedMoney } from "../../lib/format.js";
import { cooldownLeft, isMe, isRanked, isWatching, mayMove, triesLeft } from "../../model/queries.js";
import { state } from "../../model/state.js";

/** @type {Record<string, string>} */
const ENDINGS = { OutOfTime: t.outOfTime(), OutOfTries: t.nobodyGotIt(), Skipped: t.hostEndedRound() };

/** @param {View} view @param {Round} round @returns {Node} */
export function status(view, round) {
  const mine = state.moves.get(view.me.standing.who.id);
  const mishap = state.mishap && h("p.outcome.bad", { key: state.mishap.serial }, state.mishap.text);
  const shown = round.word ? h("p.outcome.ended", { key: round.id }, ending(view, round)) : mishap || (mine && outcome(view, mine));
  return h("div.status", shown, h("p.advice", round.word ? afterRound(view, round) : advice(view, round)));
}

/** @param {View} view @param {Played & { serial: number, toPot: number }} played @returns {Child} */
function outcome(view, { kind, letter, revealed, spin, change, finished, serial, toPot }) {
  const shown = capital(letter ?? "");
  const sum = spin && revealed.length > 1 ? `${money(spin)} × ${revealed.length} = ` : "";
  const paid = toPot ? h("b", " ", t.potChanges(toPot)) : change !== 0 && isRanked(view) && h("b", ` ${sum}${signedMoney(change)}`);
  const sentences = {
    Hit: t.ownHit(shown),
    Miss: t.ownMiss(shown),
    RepeatedHit: t.ownRepeatedHit(shown),
    RepeatedMiss: t.ownRepeatedMiss(shown),
    Solve: t.youGotIt(),
    WrongSolve: t.thatIsNotIt(),
  };
  const tone = kind === "Hit" || kind === "Solve" ? "good" : kind.startsWith("Repeated") ? "" : "bad";
  return h("p.outcome", { key: serial, class: tone }, finished === null ? sentences[kind] : sentences.Solve, paid);
}

/** @param {View} view @param {Round} round @returns {string} */
function ending(view, round) {
  const { me, standings } = view;
  if (round.setter === me.standing.who.id && view.room.rules.mode === "Setters") return t.yourWordEarned(round.word ?? "", me.standing.gain);
  if (me.standing.solved) return isRanked(view) ? t.gotItAndGained(me.standing.gain) : t.youGotIt();
  if (!isRanked(view)) return t.howItIsSpelt();
  const solvers = standings.rows.filter((row) => row.solved).map((row) => row.who.name);
  if (solvers.length) return solvers.length > 2 ? t.manyGotIt(solvers.length) : t.othersGotIt(allOf(solvers));
  return ENDINGS[state.ending ?? ""] ?? t.theRoundIsOver();
}

/** @param {View} view @param {Round} round @returns {string} */
function afterRound(view, round) {
  if (view.summary?.round === round.id && view.summary.saved === "Failed") return t.roundNotSaved();
  return view.phase === "Break" ? t.getReady() : "";
}

/** @param {View} view @param {Round} round @returns {string} */
function advice(view, round) {
  const { stage: { beat, wheel, turn, last_call }, own } = view;
  const headcount = beat?.players ? ` ${t.picksAreIn(beat.picked, beat.players)}` : "";
  if (own.is_idle && wheel && !mayMove(view)) return t.adviceSkipped();
  if (turn && !isMe(view, turn)) return wheel?.amount ? t.turnForAmount(turn.name, wheel.amount) : t.turnOf(turn.name);
  if (last_call) return mayMove(view) ? t.adviceLastCall() : t.lastCallForOthers();
  if (isWatching(view)) return headcount;
  if (round.setter === view.me.standing.who.id) return t.adviceSetter();
  if (view.me.standing.solved) return t.adviceFinished();
  if (triesLeft(view) === 0) return t.adviceOutOfTries();
  if (wheel) return atTheWheel(view, wheel);
  if (own.pick) return t.ownPick(capital(own.pick)) + headcount;
  
  if (cooldownLeft(view) > 0) return t.adviceCooldown();
  return beat ? t.advicePick() + headcount : t.advicePickOrSolve();
}

/** @param {View} view @param {Wheel} wheel @returns {string} */
function atTheWheel(view, { amount, only_vowels, pots, vowel_price, least_banked }) {
  const pot = pots.find(([id]) => id === view.me.standing.who.id)?.[1] ?? 0;
  if (amount) return t.callConsonant(amount);
  if (only_vowels) return t.adviceFreeVowel();
  return pot >= vowel_price ? t.spinOrBuy(vowel_price, Math.max(pot, least_banked) * (view.stage.is_final ? 2 : 1)) : t.adviceSpin();
}
