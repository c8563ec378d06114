// A round: the scores, the stage with its board, the controls and the feed.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Round, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { isRanked, isWatching, lacksCompany, letterCount, roundName, triesLeft } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { send, sendHost } from "../../net/socket.js";
import { chat, feedLine } from "../chat.js";
import { smallInvitation } from "../hosting/invitation.js";
import { button, keepFocus } from "../parts.js";
import { board } from "./board.js";
import { choosing } from "./choosing.js";
import { moveField } from "./input.js";
import { keyboard } from "./keyboard.js";
import { recap, settersBoards } from "./recap.js";
import { isCrowded, scores } from "./scores.js";
import { status } from "./status.js";
import { spinButton, spinningWheel } from "./wheel.js";

/** More are given as a number. */
const MOST_HEARTS = 8;

/** @param {View} view @returns {Node} */
export function playing(view) {
  const { round, stage } = view;
  const shown = stage.chooser ? null : round;
  const hasSides = isRanked(view) || stage.challenge !== null;
  return h("div.playing", { class: hasSides ? `with-sides${isCrowded(view) ? " crowded" : ""}` : "alone" },
    hasSides && h("section.standings", { "aria-label": t.scores(), class: lacksCompany(view) && "lone" }, scores(view), lacksCompany(view) && company(), isWatching(view) && smallInvitation(view)),
    shown ? roundStage(view, shown) : h("section.stage.whole", { "aria-label": t.theNextWord() }, choosing(view), pausedBanner(view)),
    shown && !isWatching(view) && shown.setter !== view.me.standing.who.id && h("section.controls", { "aria-label": t.yourMove() },
      h("div.row.moves", stage.wheel && spinButton(view, stage.wheel), moveField(view)), keyboard(view, shown)),
    hasSides && h("section.card.talk", { "aria-label": t.feed() }, chat(view)));
}

/** For somebody who is alone in an open room. @returns {Node} */
function company() {
  const look = { class: "small", onmousedown: keepFocus };
  return h("div.company",
    h("p", t.nobodyElseIsHere()),
    button(t.callBots(), () => (sendHost({ AddBot: "Easy" }), sendHost({ AddBot: "Medium" })), look),
    state.server.has_challenges && button(t.callGhosts(), () => send("Ghosts"), look));
}

/** @param {View} view @param {Round} round @returns {Node} */
function roundStage(view, round) {
  const { stage } = view;
  const latest = state.feed.filter((line) => line.name && !line.isMine && line.id >= state.firstLineOfRound).at(-1);
  
  const setter = [...view.standings.rows.map((row) => row.who), view.room.host].find((who) => who?.id === round.setter);
  return h("section.stage", { "aria-label": t.theWord(), class: stage.last_call && "last-call" },
    
    h("div.topic", h("h2", round.category && h("span.category", round.category), " ", h("small", t.letterCount(letterCount(round)))),
      setter && h("p.tag.setter", filled(t.wordOfSetter(SLOT), h("bdi", setter.name))),
      !isWatching(view) && round.setter !== view.me.standing.who.id && tries(view, round)),
    round.hint && h("p.hint", { key: round.id }, round.hint),
    view.own.as_setter ? settersBoards(view.own.as_setter) : board(view, round),
    isWatching(view) && missedLetters(round),
    status(view, round),
    recap(view) || (isRanked(view) && h("div.latest", { "aria-hidden": true }, latest && feedLine(latest))),
    
    !round.word && !round.tried.length && h("p.curtain", { key: round.id, "aria-hidden": true }, roundName(view, round.number)),
    stage.wheel && spinningWheel(stage.wheel),
    pausedBanner(view));
}

/** @param {View} view @returns {Child} */
function pausedBanner({ room }) {
  return room.paused && h("p.paused", t.paused());
}

/** For those who have no keys to see them on. @param {Round} round @returns {Node} */
function missedLetters({ tried }) {
  const missed = tried.filter(({ hit }) => !hit).map(({ letter }) => [" ", h("s", capital(letter))]);
  return h("p.missed", missed.length > 0 && [h("small", t.notInIt()), missed]);
}

/** @param {View} view @param {Round} round @returns {Child} */
function tries(view, round) {
  const left = triesLeft(view);
  if (left === null || round.tries === null) return null;
  const hearts = Array.from({ length: round.tries }, (_, index) => h("svg.heart", { viewBox: "0 0 24 24", class: index >= left && "lost" },
    h("path", { d: "M12 21C5 16 2 12.500 2 8.500a5.200 5.200 0 0110-2 5.200 5.200 0 0110 2c0 4-3 7.500-10 12.500z" })));
  return h("p.tries", { role: "img", "aria-label": t.spokenTries(left) }, round.tries > MOST_HEARTS ? [hearts[0], left] : hearts);
}
