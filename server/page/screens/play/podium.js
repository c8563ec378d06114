// The end of a match.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game, Standing, Summary } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { money } from "../../lib/format.js";
import { isHost, isMe, secondsLeft } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { leave } from "../../net/seat.js";
import { sendHost } from "../../net/socket.js";
import { colourOf, face } from "../faces.js";
import { button, icon } from "../parts.js";
import { teamTotals } from "./scores.js";

const CONFETTI = 40;

/** @param {Game} game @param {Summary} summary @returns {Node} */
export function podium(game, summary) {
  const rest = summary.rows.slice(3);
  return h("div.ending",
    h("section.stage.podium", { "aria-labelledby": "verdict" }, confetti(),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, verdict(game, summary)),
      teamTotals(game),
      h("ol.steps", summary.rows.slice(0, 3).map(([rank, row], index) => step(game, rank, row, index)))),
    whatNext(game),
    summary.saved === "Failed" && h("p.problem", "The server could not save the last round yet."),
    rest.length > 0 && h("ol.runners-up", rest.map(([rank, { who, reward, status }]) => h("li.person", { class: isMe(game, who) && "mine" },
      h("span.rank", rank), face(who, { isBot: status === "Bot" }), h("bdi", who.name), " ", h("b", money(reward))))));
}

/** @returns {Node} */
export function confetti() {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { vars: { x: (index * 37) % 100, delay: ((index * 53) % 23) / 10, player: `var(--player-${index % 10})` } });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: CONFETTI }, piece));
}

/** @param {Game} game @param {Summary} summary @returns {string} */
function verdict(game, { rows }) {
  const teams = game.details.teams.filter((team) => team.size > 0);
  const bestTeams = teams.filter((team) => teams.every((other) => other.total <= team.total)).map((team) => team.name);
  if (teams.length > 1) return bestTeams.length > 1 ? `Teams ${bestTeams.join(" and ")} tie!` : `Team ${bestTeams[0]} wins!`;
  const winners = rows.filter(([rank]) => rank === 1).map(([, row]) => row.who);
  if (rows.length < 2) return "Well played!";
  if (winners.length > 1) return "It is a tie!";
  return isMe(game, winners[0]) ? "You win!" : `${winners[0].name} wins!`;
}

/** @param {Game} game @param {number} rank @param {Standing} row @param {number} index @returns {Node} */
function step(game, rank, { who, reward, status }, index) {
  return h("li", { vars: { ...colourOf(who), place: rank, order: [2, 1, 3][index] } },
    rank === 1 && h("span.crown", icon("crown")),
    face(who, { mood: rank === 1 ? "good" : undefined, isBot: status === "Bot" }),
    h("span.name", h("bdi", who.name), isMe(game, who) && " (you)"), " ",
    h("span.step", h("span.rank", rank), " ", h("b.reward", money(reward))));
}

/** @param {Game} game @returns {Child} */
function whatNext(game) {
  const [{ host }, seconds] = [game.view.room, secondsLeft(game)];
  if (isHost(game)) {
    return h("div.row.actions",
      button("Play again", () => sendHost("Start"), { class: "primary large" }),
      button("Change the game", () => (state.leftPodium = true)),
      button("Save results", () => sendHost({ Results: 0 })));
  }
  const next = host ? [h("bdi", host.name), " can start another match."] : seconds !== null && `The next match starts in ${seconds} s.`;
  return h("div.row.actions", h("p", next), host && button("Lobby", () => (state.leftPodium = true)), button("Leave", leave));
}
