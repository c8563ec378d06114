// A round: the scores, the stage with its board, the controls and the feed.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game, Round } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { isLesson, isRanked, isWatching, letterCount, roundName, triesLeft } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { chat, feedLine } from "../chat.js";
import { smallInvitation } from "../hosting/invitation.js";
import { board } from "./board.js";
import { choosing } from "./choosing.js";
import { solveField } from "./input.js";
import { keyboard } from "./keyboard.js";
import { scores } from "./scores.js";
import { status } from "./status.js";
import { spinButton, spinningWheel } from "./wheel.js";

/** More are given as a number. */
const MOST_HEARTS = 8;

/** @param {Game} game @returns {Node} */
export function playing(game) {
  const { view: { round }, details: { stage } } = game;
  const shown = stage.chooser ? null : round;
  const hasSides = isRanked(game);
  return h("div.playing", { class: hasSides ? "with-sides" : "alone" },
    hasSides && h("section.standings", { "aria-label": "Scores" }, scores(game), isWatching(game) && smallInvitation(game)),
    shown ? roundStage(game, shown) : h("section.stage.whole", { "aria-label": "The next word" }, choosing(game)),
    shown && !isWatching(game) && shown.setter !== game.view.me.standing.who.id && h("section.controls", { "aria-label": "Your move" },
      h("div.row.moves", stage.wheel && spinButton(game, stage.wheel), solveField(game, shown)), keyboard(game, shown)),
    hasSides && h("section.card.talk", { "aria-label": "Feed" }, chat(game)));
}

/** @param {Game} game @param {Round} round @returns {Node} */
function roundStage(game, round) {
  const { stage } = game.details;
  const latest = state.feed.filter((line) => line.name && line.name !== "You" && line.id >= state.firstLineOfRound).at(-1);
  const homework = stage.lesson?.homework;
  return h("section.stage", { "aria-label": "The word", class: stage.last_call && "last-call" },
    stage.lesson && h("div.progress", { vars: { done: Math.min(1, (round.number - Number(!round.word)) / stage.lesson.words) } }),
    h("div.topic", h("h2", round.category && h("span.category", round.category), " ", h("small", counted(letterCount(round), "letter"))), !isWatching(game) && tries(game, round)),
    round.hint && h("p.hint", { key: round.id, class: isLesson(game) && "clue" }, round.hint),
    board(game, round),
    status(game, round),
    isRanked(game) && h("div.latest", { "aria-hidden": true }, latest && feedLine(latest)),
    homework && h("p.personal", "Saved as you go. Personal code for another device: ", h("b.code", homework.personal_code)),
    !round.word && !round.tried.length && !isLesson(game) && h("p.curtain", { key: round.id, "aria-hidden": true }, roundName(game, round.number)),
    stage.wheel && spinningWheel(stage.wheel),
    game.view.room.paused && h("p.paused", "Paused"));
}

/** @param {Game} game @param {Round} round @returns {Child} */
function tries(game, round) {
  const left = triesLeft(game);
  if (left === null || round.tries === null) return null;
  const hearts = Array.from({ length: round.tries }, (_, index) => h("svg.heart", { viewBox: "0 0 24 24", class: index >= left && "lost" },
    h("path", { d: "M12 21C5 16 2 12.500 2 8.500a5.200 5.200 0 0110-2 5.200 5.200 0 0110 2c0 4-3 7.500-10 12.500z" })));
  return h("p.tries", { role: "img", "aria-label": `${counted(left, "try", "tries")} left` }, round.tries > MOST_HEARTS ? [hearts[0], left] : hearts);
}
