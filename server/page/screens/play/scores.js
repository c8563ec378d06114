// Who is ahead: beside the board, and in full.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game, Standing } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { capital, counted, money, signedMoney } from "../../lib/format.js";
import { countTo, slideChildren } from "../../lib/motion.js";
import { isMe, scoreboard, teamOf } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { colourOf, face } from "../faces.js";
import { openLive, openPlayer } from "../menu.js";

/** So many rows fit a phone, one of which is always one's own. */
const ON_A_PHONE = 4;

/** @param {Game} game @returns {Child} */
export function scores(game) {
  const rows = scoreboard(game);
  const mine = rows.findIndex(([, row]) => isMe(game, row.who));
  const isSpare = (/** @type {number} */ index) => index !== mine && index >= ON_A_PHONE - Number(mine >= ON_A_PHONE);
  const unlisted = game.view.standings.players - rows.length;
  return [
    teamTotals(game),
    h("ol.scores", { drawn: slideChildren }, rows.map(([rank, row], index) => score(game, rank, row, isSpare(index)))),
    unlisted > 0 && h("p.faint.unlisted", `and ${unlisted} more`),
  ];
}

/** @param {Game} game @returns {Child} */
export function teamTotals({ details: { teams } }) {
  const ranked = [...teams].sort((a, b) => b.total - a.total);
  return teams.length > 0 && h("ul.team-totals", { drawn: slideChildren }, ranked.map(({ name, total }) =>
    h("li.team", { key: name, "data-team": name }, name, " ", h("b", { drawn: countTo(total) }))));
}

/** @param {Game} game @param {number} rank @param {Standing} row @param {boolean} isSpare @returns {Node} */
function score(game, rank, row, isSpare) {
  const { who, status } = row;
  const { turn, chooser, wheel } = game.details.stage;
  const move = state.moves.get(who.id);
  const mood = row.solved || move?.kind === "Hit" ? "good" : move && !move.kind.startsWith("Repeated") ? "bad" : undefined;
  const pot = game.view.phase === "Playing" && wheel?.pots.find(([id]) => id === who.id)?.[1];
  const classes = { mine: isMe(game, who), spare: isSpare, away: status === "Away", turn: (turn ?? chooser)?.id === who.id };
  const note = status === "Away" ? "away" : pot ? `${money(pot)} to bank` : row.gain !== 0 && signedMoney(row.gain);
  const team = teamOf(game, who)?.name;
  const open = () => (isMe(game, who) || innerWidth < 900 ? openLive("Scores", scoreTable) : openPlayer(who.name));
  return h("li", { key: who.id, class: Object.entries(classes).flatMap(([name, isOn]) => (isOn ? [name] : [])).join(" "), vars: colourOf(who) },
    h("button.score", { type: "button", onclick: open, "data-team": team },
      h("span.rank", rank), face(who, { mood, isBot: status === "Bot" }),
      h("span.name", h("bdi", who.name), row.solved && " ✓", team && h("span.unseen", ` of team ${team}`)), " ",
      h("b.reward", { drawn: countTo(row.reward) }), " ", note && h("small.gain", { class: pot ? "pot" : row.gain < 0 && "bad" }, note)),
    move && mood && h("span.bubble", { key: move.serial, class: mood, "aria-hidden": true }, move.letter ? capital(move.letter) : mood === "good" ? "✓" : "✗"));
}

/** @param {Game} game @param {[number, Standing][]} rows @returns {Child} */
export function scoreTable(game, rows = scoreboard(game)) {
  const { watchers } = game.view.standings;
  /** @param {Standing} row @returns {Child} */
  const name = ({ who, status }) => {
    const label = [face(who, { isBot: status === "Bot" }), h("bdi", who.name)];
    return isMe(game, who) ? h("span.person", label, " (you)") : h("button.quiet.person", { type: "button", onclick: () => openPlayer(who.name) }, label);
  };
  return [
    h("table.ranking",
      h("thead", h("tr", ["Rank", "Player", "Guesses", "Reward"].map((title) => h("th", { scope: "col" }, title)))),
      h("tbody", rows.map(([rank, row]) => h("tr", { key: row.who.id, class: isMe(game, row.who) && "mine" },
        h("td", rank), h("th", { scope: "row" }, name(row)), h("td", row.guesses), h("td", h("b", money(row.reward))))))),
    watchers > 0 && h("p.faint", `${counted(watchers, "person", "people")} watching`),
  ];
}
