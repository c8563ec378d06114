// Who is ahead: beside the board, and in full.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Standing, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { capital, money, signedMoney } from "../../lib/format.js";
import { countTo, slideChildren } from "../../lib/motion.js";
import { isMe, isWatching, letterCount, scoreboard, teamOf } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { colourOf, face } from "../faces.js";
import { openLive, openPlayer } from "../menu.js";

/** So many rows fit a phone, one of which is always one's own. */
const ON_A_PHONE = 4;
/** A big screen puts more into two columns. */
const IN_ONE_COLUMN = 12;

/** @param {View} view @returns {boolean} */
export function isCrowded(view) {
  return isWatching(view) && view.standings.rows.length > IN_ONE_COLUMN;
}

/** It tells teams apart without colour too. @param {string | undefined} team @returns {Child} */
export function teamInitial(team) {
  return team && [h("span.initial", { "data-team": team, "aria-hidden": true }, [...t.teamName(team)][0]), h("span.unseen", t.teamCalled(t.teamName(team)), " ")];
}

/** @param {View} view @returns {Child} */
export function scores(view) {
  const rows = scoreboard(view);
  const mine = rows.findIndex(([, row]) => isMe(view, row.who));
  const isSpare = (/** @type {number} */ index) => index !== mine && index >= ON_A_PHONE - Number(mine >= ON_A_PHONE);
  const unlisted = view.standings.players - rows.length;
  const perColumn = Math.max(1, Math.ceil(rows.length / (isCrowded(view) ? 2 : 1)));
  /** @param {HTMLElement} list @returns {void} */
  const drawn = (list) => {
    if (isWatching(view)) list.style.setProperty("--row", `${Math.floor(Math.min(list.clientHeight / perColumn, innerHeight / 11))}px`);
    slideChildren(list);
  };
  return [
    teamTotals(view),
    h("ol.scores", { drawn, vars: { rows: perColumn } }, rows.map(([rank, row], index) => score(view, rank, row, isSpare(index)))),
    unlisted > 0 && h("p.faint.unlisted", t.andMore(unlisted)),
  ];
}

/** @param {View} view @returns {Child} */
function teamTotals(view) {
  const [{ teams }, mine] = [view, teamOf(view, view.me.standing.who)?.name];
  const ranked = [...teams].sort((a, b) => b.total - a.total);
  return teams.length > 0 && h("ul.team-totals", { drawn: slideChildren }, ranked.map(({ name, total }) =>
    h("li.team", { key: name, "data-team": name, class: name === mine && "mine" }, t.teamName(name), name === mine && [" ", t.thatIsYou()], " ", h("b", { drawn: countTo(total) }))));
}

/** @param {View} view @param {number} rank @param {Standing} row @param {boolean} isSpare @returns {Node} */
function score(view, rank, row, isSpare) {
  const { who, status } = row;
  const { turn, chooser, wheel } = view.stage;
  const move = state.moves.get(who.id);
  const mood = row.solved || move?.kind === "Hit" ? "good" : move && !move.kind.startsWith("Repeated") ? "bad" : undefined;
  const pot = view.phase === "Playing" && wheel?.pots.find(([id]) => id === who.id)?.[1];
  const classes = { mine: isMe(view, who), spare: isSpare, away: status === "Away", ghost: status === "Ghost", turn: (turn ?? chooser)?.id === who.id };
  const note = status === "Away" ? t.isAway() : pot ? t.inThePot(pot) : row.gain !== 0 && signedMoney(row.gain);
  const team = teamOf(view, who)?.name;
  const open = () => (isMe(view, who) || status === "Ghost" || innerWidth < 900 ? openLive(t.scores(), scoreTable) : openPlayer(who.name));
  return h("li", { key: who.id, class: Object.entries(classes).flatMap(([name, isOn]) => (isOn ? [name] : [])).join(" "), vars: colourOf(who) },
    h("button.score", { type: "button", onclick: open, "data-team": team },
      h("span.rank", rank), face(who, { mood, isBot: status === "Bot", isGhost: status === "Ghost" }),
      h("span.name", teamInitial(team), h("bdi", who.name), row.solved && " ✓"), " ",
      status === "Ghost" && h("small.ghost-mark", { vars: { found: view.round ? row.found / letterCount(view.round) : 0 } }, t.ghostMark()), " ",
      h("b.reward", { drawn: countTo(row.reward) }), " ", note && h("small.gain", { class: pot ? "pot" : row.gain < 0 && "bad" }, note)),
    move && mood && h("span.bubble", { key: move.serial, class: mood, "aria-hidden": true }, move.letter ? capital(move.letter) : mood === "good" ? "✓" : "✗"));
}

/** @param {View} view @param {[number, Standing][]} rows @returns {Child} */
export function scoreTable(view, rows = scoreboard(view)) {
  const { watchers } = view.standings;
  /** @param {Standing} row @returns {Child} */
  const name = ({ who, status }) => {
    if (status === "Ghost") return h("span.person", face(who, { isGhost: true }), h("bdi", t.nameGhost(who.name)));
    const label = [teamInitial(teamOf(view, who)?.name) ?? face(who, { isBot: status === "Bot" }), h("bdi", who.name)];
    return isMe(view, who) ? h("span.person", label, h("span.unseen", " ", t.thatIsYou())) : h("button.quiet.person", { type: "button", onclick: () => openPlayer(who.name) }, label);
  };
  return [
    h("table.ranking",
      h("thead", h("tr", [t.rank(), t.player(), t.guesses(), t.reward()].map((title) => h("th", { scope: "col" }, title)))),
      h("tbody", rows.map(([rank, row]) => h("tr", { key: row.who.id, class: isMe(view, row.who) && "mine" },
        h("td", rank), h("th", { scope: "row" }, name(row)), h("td", row.guesses), h("td", h("b", money(row.reward))))))),
    watchers > 0 && h("p.faint", t.watcherCount(watchers)),
  ];
}
