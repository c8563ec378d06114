// Before a match: who is here, and what will be played.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game, Standing, Team } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { isHost, isLesson, isMe, isWatching, secondsLeft } from "../../model/queries.js";
import { sendExtra, sendHost } from "../../net/socket.js";
import { face } from "../faces.js";
import { openPlayer } from "../menu.js";
import { button } from "../parts.js";
import { invitation } from "./invitation.js";
import { gameChoices, modeTitle } from "./rules.js";

/** @param {Game} game @returns {Child} */
export function lobby(game) {
  const { view, details } = game;
  if (isHost(game)) {
    return [
      h("div.lobby", h("div.stack", invitation(game), people(game)), h("div.stack", gameChoices(game))),
      h("div.start", button("Start the match", () => sendHost("Start"), { class: "primary large" })),
    ];
  }
  const [{ host }, seconds] = [view.room, secondsLeft(game)];
  const wait = host ? ["Waiting for ", h("bdi", host.name), " to start…"] : `The match starts ${seconds === null ? "when somebody plays" : `in ${seconds} s`}.`;
  return h("div.lobby",
    h("div.stack",
      h("section.stage.result.thinking", { "aria-labelledby": "greeting" }, face(view.me.standing.who),
        h("h2", { id: "greeting" }, isWatching(game) ? "You are watching" : ["You are in, ", h("bdi", view.me.standing.who.name), "!"]), h("p", wait)),
      h("div.card.stack", h("h2", modeTitle(details.setup.mode.name)), h("p", details.setup.mode.summary))),
    h("div.stack", people(game), !isLesson(game) && invitation(game)));
}

/** @param {Game} game @returns {Node} */
export function people(game) {
  const { view: { standings }, details: { teams } } = game;
  const rows = standings.rows.filter((row) => !(isLesson(game) && isHost(game) && isMe(game, row.who)));
  const count = standings.players - (standings.rows.length - rows.length);
  const addBot = (/** @type {string} */ level) => button(`+ ${level} bot`, () => sendHost({ AddBot: level }), { class: "small" });
  return h("section.card.stack", { "aria-labelledby": "people" },
    h("h2", { id: "people" }, counted(count, isLesson(game) ? "pupil" : "player")),
    teams.length ? teams.map((team, index) => teamOf(game, team, index, rows)) : list(game, rows),
    count === 0 && h("p.faint", "They appear here as they join."),
    count > rows.length && h("p.faint", `and ${count - rows.length} more`),
    isHost(game) && !isLesson(game) && h("div.row.wrapping", ["Easy", "Medium", "Hard"].map(addBot),
      rows.some((row) => row.status === "Bot") && button("No bots", () => sendHost("RemoveBots"), { class: "small" }),
      teams.length > 0 && button("Shuffle teams", () => sendExtra("shuffle_teams"), { class: "small" })));
}

/** @param {Game} game @param {Team} team @param {number} index @param {Standing[]} rows @returns {Node} */
function teamOf(game, { name, members }, index, rows) {
  const mayJoin = game.details.own.team !== index && !isWatching(game);
  return h("div.team-list", { "data-team": name },
    h("div.row.title", h("h3", `Team ${name}`), mayJoin && button(`Join ${name}`, () => sendExtra("join_team", { team: name }), { class: "small" })),
    list(game, rows.filter((row) => members.includes(row.who.id))));
}

/** @param {Game} game @param {Standing[]} rows @returns {Child} */
function list(game, rows) {
  return rows.length > 0 && h("ul.people", rows.map(({ who, status }) => {
    const label = [face(who, { isBot: status === "Bot" }), h("bdi", who.name)];
    return h("li", { key: who.id, class: status === "Away" && "away" },
      isMe(game, who) ? h("span.person.mine", label) : h("button.person", { type: "button", onclick: () => openPlayer(who.name) }, label));
  }));
}
