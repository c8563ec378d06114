// The end of a match.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { Ladder, Standing, Summary, Team, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { SLOT, filled, h } from "../lib/dom.js";
import { allOf, money } from "../lib/format.js";
import { hasFixedRules, isHost, isMe, secondsLeft } from "../model/queries.js";
import { state } from "../model/state.js";
import { leave } from "../net/seat.js";
import { sendHost } from "../net/socket.js";
import { colourOf, face } from "../screens/faces.js";
import { button, icon } from "../screens/parts.js";
import { teamInitial } from "../screens/play/scores.js";
import { awards } from "./awards.js";
import { challengeButton } from "./challenge.js";
import { confetti } from "./confetti.js";

const MOST_FACES = 6;
/** The winner stands in the middle. */
const STEP_ORDER = [2, 1, 3];

/** @param {View} view @param {Summary} summary @returns {Node} */
export function podium(view, summary) {
  const teams = view.stage.final_teams;
  const stayed = summary.rows.filter(([, row]) => row.status !== "Left");
  const onSteps = teams.length ? [] : stayed.slice(0, 3);
  const rest = summary.rows.filter((row) => !onSteps.includes(row));
  const teamOf = (/** @type {number} */ id) => teams.find((team) => team.members.includes(id))?.name;
  return h("div.ending",
    h("section.stage.podium", { "aria-labelledby": "verdict" }, confetti(),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, verdict(view, summary)),
      view.stage.ladder && h("p", h("b", ladderNote(view.stage.ladder))),
      teams.length === 0 && tieNote(stayed.map(([, row]) => row)),
      h("ol.steps", onSteps.map(([rank, row], index) => step(view, rank, row, index)), teams.slice(0, 3).map((team, index) => teamStep(view, summary, team, index)))),
    awards(view),
    whatNext(view),
    teams.length > 3 && h("ul.runners-up", teams.slice(3).map(({ name, total }) => h("li.person", teamInitial(name), t.teamCalled(t.teamName(name)), " ", h("b", money(total))))),
    summary.saved === "Failed" && h("p.problem", t.lastRoundNotSaved()),
    rest.length > 0 && h("ol.runners-up", { class: rest.length > 12 && "many" }, rest.map(([rank, { who, reward, status }]) => h("li.person", { class: isMe(view, who) && "mine" },
      h("span.rank", status === "Left" ? t.hasLeft() : rank), face(who, { isBot: status === "Bot" }), teamInitial(teamOf(who.id)), h("bdi", who.name), " ", h("b", money(reward))))));
}

/** @param {Ladder} ladder @returns {string} */
function ladderNote({ rung, rungs, is_won }) {
  if (!is_won) return t.ladderNotClimbed(rung, rungs);
  return rung === rungs ? t.ladderTopped() : t.ladderClimbed(rung, rungs);
}

/** Why one of two equal rewards stands above the other. @param {Standing[]} rows @returns {Child} */
function tieNote(rows) {
  const index = rows.findIndex((row, at) => row.reward === rows[at + 1]?.reward && row.time < rows[at + 1].time);
  return index >= 0 && h("p", t.tieBrokenByTime(rows[index].who.name, rows[index + 1].who.name));
}

/** @param {View} view @param {Summary} summary @param {Team} team @param {number} index @returns {Node} */
function teamStep(view, { rows }, { name, total, members }, index) {
  const rank = 1 + view.stage.final_teams.filter((other) => other.total > total).length;
  const shown = rows.filter(([, row]) => members.includes(row.who.id)).slice(0, MOST_FACES);
  return h("li", { "data-team": name, vars: { place: rank, order: STEP_ORDER[index] } },
    rank === 1 && h("span.crown", icon("crown")),
    h("span.members", shown.map(([, { who, status }]) => face(who, { mood: rank === 1 ? "good" : undefined, isBot: status === "Bot" }))),
    h("span.name", t.teamCalled(t.teamName(name)), members.includes(view.me.standing.who.id) && [" ", t.thatIsYou()]), " ",
    h("span.step", h("span.rank", rank), " ", h("b.reward", money(total)), " ", h("small", t.aHead())));
}

/** @param {View} view @param {Summary} summary @returns {string} */
function verdict(view, { rows }) {
  const teams = view.stage.final_teams;
  const bestTeams = teams.filter((team) => teams.every((other) => other.total <= team.total)).map((team) => t.teamName(team.name));
  if (teams.length) return bestTeams.length > 1 ? t.teamsAreTied(allOf(bestTeams)) : t.teamWins(bestTeams[0]);
  const winners = rows.filter(([rank]) => rank === 1).map(([, row]) => row.who);
  if (rows.length < 2 || !winners.length) return t.wellPlayed();
  if (winners.length > 1) return t.itIsATie();
  return isMe(view, winners[0]) ? t.youWin() : t.playerWins(winners[0].name);
}

/** @param {View} view @param {number} rank @param {Standing} row @param {number} index @returns {Node} */
function step(view, rank, { who, reward, status }, index) {
  return h("li", { vars: { ...colourOf(who), place: rank, order: STEP_ORDER[index] } },
    rank === 1 && h("span.crown", icon("crown")),
    face(who, { mood: rank === 1 ? "good" : undefined, isBot: status === "Bot" }),
    h("span.name", h("bdi", who.name), isMe(view, who) && [" ", t.thatIsYou()]), " ",
    h("span.step", h("span.rank", rank), " ", h("b.reward", money(reward))));
}

/** @param {View} view @returns {Child} */
function whatNext(view) {
  const [{ host }, seconds] = [view.room, secondsLeft(view)];
  if (isHost(view) && hasFixedRules(view)) {
    const { ladder } = view.stage;
    return h("div.row.actions",
      button(ladder?.is_won && ladder.rung < ladder.rungs ? t.nextRung() : t.playAgain(), () => sendHost("Start"), { class: "primary large" }),
      challengeButton(view),
      button(t.backToTheStart(), leave));
  }
  if (isHost(view)) {
    return h("div.row.actions",
      button(t.playAgain(), () => sendHost("Start"), { class: "primary large" }),
      challengeButton(view),
      button(t.changeTheGame(), () => (state.leftPodium = true)),
      button(t.saveResults(), () => sendHost({ Results: 0 })));
  }
  const next = host ? filled(t.hostCanStart(SLOT), h("bdi", host.name)) : seconds !== null && t.nextMatchStartsIn(seconds);
  return h("div.row.actions", h("p", next), challengeButton(view), host && button(t.lobby(), () => (state.leftPodium = true)), button(t.leave(), leave));
}
