// The end of today's word.

/** @import { Node } from "../lib/dom.js" */
/** @import { Daily, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { roundName } from "../model/queries.js";

import { isOfAnEarlierDay, leave, pageAddress, playTodaysWord } from "../net/seat.js";
import { face } from "../screens/faces.js";
import { recordButtons } from "../screens/menu.js";
import { button, copyButton } from "../screens/parts.js";
import { confetti } from "./podium.js";
import { figures } from "./records.js";

/** It names no letter, and not the word's length. @param {Daily} daily @returns {string} */
function textToShare({ date, moves, is_solved, streak }) {
  const misses = moves.filter((isRight) => !isRight).length;
  const squares = moves.map((isRight) => (isRight ? "🟩" : "⬛")).join("");
  return [is_solved ? t.dailySolved(date, misses) : t.dailyNotSolved(date), squares, t.dailyStreak(streak), pageAddress()].join("\n");
}

/** @param {View} view @param {Daily} daily @returns {Node} */
export function dailyResult(view, daily) {
  const [text, isPast] = [textToShare(daily), isOfAnEarlierDay()];
  const share = () => void navigator.share({ text }).catch(() => {});
  const spoken = daily.moves.map((isRight) => t.spokenMove(isRight)).join(", ");
  return h("div.ending.narrow",
    h("section.stage.result", { "aria-labelledby": "verdict" }, daily.is_solved && confetti(),
      face(view.me.standing.who, { mood: daily.is_solved ? "good" : "bad" }),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, isPast ? roundName(view, 1) : daily.is_solved ? t.dailyWon() : t.dailyLost()),
      h("p.answer", view.round?.word),
      h("p.squares", { role: "img", "aria-label": t.yourMoves(spoken) }, daily.moves.map((isRight) => h("i", { class: isRight && "good" })))),
    figures([[t.streak(), t.dayCount(daily.streak)], [t.misses(), daily.moves.filter((isRight) => !isRight).length], [t.nextWord(), isPast ? t.now() : t.tomorrow()]]),
    h("div.row.actions", isPast && button(t.todaysWord(), playTodaysWord, { class: "primary" }), "share" in navigator && button(t.share(), share, { class: "primary" }),
      copyButton(t.copyMyResult(), text, { class: !("share" in navigator) && "primary" }), recordButtons(), button(t.backToTheStart(), leave)));
}


