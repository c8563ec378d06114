// The end of today's word.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { Daily, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { roundName } from "../model/queries.js";

import { isOfAnEarlierDay, leave, pageAddress, playTodaysWord } from "../net/seat.js";
import { face } from "../screens/faces.js";
import { recordButtons } from "../screens/menu.js";
import { button, copyButton } from "../screens/parts.js";
import { challengeButton, challengeTable, standing } from "./challenge.js";
import { confetti } from "./confetti.js";
import { figures } from "./records.js";

/** @param {boolean[]} moves whether each was right @returns {number} */
function countMisses(moves) {
  return moves.filter((isRight) => !isRight).length;
}

/** It names no letter, and not the word's length. @param {Daily} daily @returns {string} */
function textToShare({ date: day, language, moves, is_solved, streak, is_late }) {
  const date = language === "en" ? day : `${day} (${language})`;
  const misses = countMisses(moves);
  const squares = moves.map((isRight) => (isRight ? "🟩" : "⬛")).join("");
  return [is_solved ? t.dailySolved(date, misses) : t.dailyNotSolved(date), squares, !is_late && t.dailyStreak(streak), pageAddress()].filter(Boolean).join("\n");
}

/** Of all her days. @param {Daily} daily @returns {Child} */
function record({ streak, best_streak, played, spread, moves, is_solved, is_late }) {
  const [wins, today] = [spread.reduce((sum, count) => sum + count, 0), is_solved && countMisses(moves)];
  const bar = (/** @type {number} */ count, /** @type {number} */ misses) =>
    h("li", { class: misses === today && "mine", vars: { share: count / Math.max(...spread) } }, h("span", t.missCount(misses)), " ", h("b", count));
  return !is_late && [
    figures([[t.dailyPlayed(), played], [t.dailyWins(), wins], [t.streak(), t.dayCount(streak)], [t.dailyBestStreak(), t.dayCount(best_streak)]]),
    wins > 0 && h("section.card.stack", { "aria-labelledby": "spread" }, h("h3", { id: "spread" }, t.dailySpread()), h("ul.spread", spread.map(bar))),
  ];
}

/** @param {View} view @param {Daily} daily @returns {Node} */
export function dailyResult(view, daily) {
  const [text, isPast] = [textToShare(daily), isOfAnEarlierDay() || daily.is_late];
  const { challenge } = view.stage;
  const share = () => void navigator.share({ text }).catch(() => {});
  const spoken = daily.moves.map((isRight) => t.spokenMove(isRight)).join(", ");
  return h("div.ending.narrow",
    h("section.stage.result", { "aria-labelledby": "verdict" }, daily.is_solved && confetti(),
      face(view.me.standing.who, { mood: daily.is_solved ? "good" : "bad" }),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, isPast ? roundName(view, 1) : daily.is_solved ? t.dailyWon() : t.dailyLost()),
      h("p.answer", view.round?.word),
      h("p.squares", { role: "img", "aria-label": t.yourMoves(spoken) }, daily.moves.map((isRight) => h("i", { class: isRight && "good" })))),
    challenge && [h("p.centred", { role: "status" }, h("b", standing(challenge))), challengeTable(challenge)],
    h("div.row.actions", isPast && button(t.todaysWord(), playTodaysWord, { class: "primary" }), "share" in navigator && button(t.share(), share, { class: "primary" }),
      copyButton(t.copyMyResult(), text, { class: !("share" in navigator) && "primary" }), challengeButton(view)),
    record(daily),
    h("div.row.actions", !isPast && h("p.faint", t.newWordTomorrow()), recordButtons(), button(t.backToTheStart(), leave)));
}
