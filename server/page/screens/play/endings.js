// The end of today's word, and a pupil's end of a lesson.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Daily, Game, Lesson } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { state } from "../../model/state.js";
import { leave, pageAddress } from "../../net/seat.js";
import { face } from "../faces.js";
import { button, copyButton } from "../parts.js";
import { figures } from "../records.js";
import { confetti } from "./podium.js";

/** It names no letter, and not the word's length. @param {Daily} daily @returns {string} */
function textToShare({ date, moves, is_solved, streak }) {
  const misses = moves.filter((isRight) => !isRight).length;
  const result = !is_solved ? "not solved" : misses ? `solved with ${counted(misses, "miss", "misses")}` : "solved without a miss";
  const squares = moves.map((isRight) => (isRight ? "🟩" : "⬛")).join("");
  return [`wordrace daily ${date}: ${result}`, squares, `Streak: ${counted(streak, "day")}`, pageAddress()].join("\n");
}

/** @param {Game} game @param {Daily} daily @returns {Node} */
export function dailyResult({ view }, daily) {
  const text = textToShare(daily);
  const share = () => void navigator.share({ text }).catch(() => {});
  const spoken = daily.moves.map((isRight) => (isRight ? "hit" : "miss")).join(", ");
  return h("div.ending.narrow",
    h("section.stage.result", { "aria-labelledby": "verdict" }, daily.is_solved && confetti(),
      face(view.me.standing.who, { mood: daily.is_solved ? "good" : "bad" }),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, daily.is_solved ? "You got today's word!" : "Not today"),
      h("p.answer", view.round?.word),
      h("p.squares", { role: "img", "aria-label": `Your moves: ${spoken}` }, daily.moves.map((isRight) => h("i", { class: isRight && "good" })))),
    figures([["Streak", counted(daily.streak, "day")], ["Misses", daily.moves.filter((isRight) => !isRight).length], ["Next word", "tomorrow"]]),
    h("div.row.actions", "share" in navigator && button("Share", share, { class: "primary" }),
      copyButton("Copy my result", text, { class: !("share" in navigator) && "primary" }), button("Back to the start", leave)));
}

/** @param {Game} game @param {Lesson} lesson @returns {Node} */
export function lessonResult({ view }, { right, words, homework }) {
  return h("div.ending.narrow",
    h("section.stage.result", { "aria-labelledby": "verdict" }, confetti(),
      face(view.me.standing.who, { mood: "good" }),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, homework ? "Homework done!" : "That is the end of the lesson!"),
      right > 0 && h("p.answer", `${right} of ${words}`, h("small", " right first time"))),
    state.toPractise.size > 0 && h("section.card.stack", { "aria-labelledby": "practise" },
      h("h2", { id: "practise" }, "Words to practise"), h("ul.tags", [...state.toPractise].map((word) => h("li", word)))),
    h("div.row.actions", h("p", homework ? "Your teacher can see it now." : "Stay here if there is more to come."), button("Leave", leave)));
}
