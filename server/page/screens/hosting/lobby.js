// Before a match: who is here, and what will be played.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Level, Standing, Team, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { isHost, isLesson, isMe, isWatching, secondsLeft, teamOf } from "../../model/queries.js";
import { send, sendHost } from "../../net/socket.js";
import { face } from "../faces.js";
import { openPlayer } from "../menu.js";
import { button } from "../parts.js";
import { invitation } from "./invitation.js";
import { gameChoices, modeName, modeSummary } from "./rules.js";

/** @param {View} view @returns {Child} */
export function lobby(view) {
  if (isHost(view)) {
    return [
      h("div.lobby", h("div.stack", invitation(view), people(view)), h("div.stack", gameChoices(view))),
      h("div.start", button(t.startTheMatch(), () => sendHost("Start"), { class: "primary large" })),
    ];
  }
  const [{ host }, seconds] = [view.room, secondsLeft(view)];
  const team = teamOf(view, view.me.standing.who);
  const wait = isLesson(view) && host ? t.waitsForTeacher() : host ? filled(t.waitsForHost(SLOT), h("bdi", host.name)) : seconds === null ? t.startsWithAPlayer() : t.startsIn(seconds);
  return h("div.lobby",
    h("div.stack",
      h("section.stage.result.thinking", { "aria-labelledby": "greeting" }, face(view.me.standing.who),
        h("h2", { id: "greeting" }, isWatching(view) ? t.youAreWatching() : filled(t.youAreIn(SLOT), h("bdi", view.me.standing.who.name))), team && h("p.tag", { "data-team": team.name }, t.feedOnTeam(t.teamName(team.name))),
        h("p", wait)),
      h("div.card.stack", h("h2", t.modeTitle(modeName(view))), h("p", modeSummary(view)))),
    h("div.stack", people(view), !isLesson(view) && invitation(view)));
}

/** @param {View} view @returns {Node} */
export function people(view) {
  const { standings, teams } = view;
  const rows = standings.rows.filter((row) => !(isLesson(view) && isHost(view) && isMe(view, row.who)));
  const count = standings.players - (standings.rows.length - rows.length);
  const addBot = (/** @type {Level} */ level) => button(t.addBot(level), () => sendHost({ AddBot: level }), { class: "small" });
  return h("section.card.stack", { "aria-labelledby": "people", class: count > 12 && "many" },
    h("h2", { id: "people" }, isLesson(view) ? t.pupilCount(count) : t.playerCount(count)),
    teams.length ? h("div.team-lists", teams.map((team, index) => teamList(view, team, index, rows))) : list(view, rows),
    count === 0 && h("p.faint", t.nobodyHereYet()),
    count > rows.length && h("p.faint", t.andMore(count - rows.length)),
    isHost(view) && !isLesson(view) && h("div.row.wrapping", addBot("Easy"), addBot("Medium"), addBot("Hard"),
      rows.some((row) => row.status === "Bot") && button(t.noBots(), () => sendHost("RemoveBots"), { class: "small" }),
      teams.length > 0 && button(t.shuffleTeams(), () => sendHost("ShuffleTeams"), { class: "small" })));
}

/** @param {View} view @param {Team} team @param {number} index @param {Standing[]} rows @returns {Node} */
function teamList(view, { name, members }, index, rows) {
  const mayJoin = view.own.team !== index && !isWatching(view);
  return h("div.team-list", { "data-team": name },
    h("div.row.title", h("h3", t.teamCalled(t.teamName(name))), mayJoin && button(t.joinTeam(t.teamName(name)), () => send({ JoinTeam: { team: name, player: null } }), { class: "small" })),
    list(view, rows.filter((row) => members.includes(row.who.id))));
}

/** @param {View} view @param {Standing[]} rows @returns {Child} */
function list(view, rows) {
  return rows.length > 0 && h("ul.people", rows.map(({ who, status }) => {
    const label = [face(who, { isBot: status === "Bot" }), h("bdi", who.name)];
    return h("li", { key: who.id, class: status === "Away" && "away" },
      isMe(view, who) ? h("span.person.mine", label) : h("button.person", { type: "button", onclick: () => openPlayer(who.name) }, label));
  }));
}
