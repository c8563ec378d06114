// The room's menu, and what can be done about one player.

/** @import { Child } from "../lib/dom.js" */
/** @import { Game } from "../model/types.js" */
import { h } from "../lib/dom.js";
import { isHost, isInMatch, isLesson, isRanked, roomCode } from "../model/queries.js";
import { closeDialog, currentGame, openDialog, state, toast } from "../model/state.js";
import { enter, leave, setVisit } from "../net/seat.js";
import { send, sendExtra, sendHost } from "../net/socket.js";
import { personalCodeForm } from "./entrance.js";
import { invitation } from "./hosting/invitation.js";
import { button, confirmFirst, field, form } from "./parts.js";
import { scoreTable } from "./play/scores.js";

/** Those whom this host has removed, so that a slip can be undone. @type {Set<string>} */
const removed = new Set();

/** A dialog that follows the game as it changes.
 * @param {string} title @param {(game: Game) => Child} content @returns {void} */
export function openLive(title, content) {
  openDialog(title, () => {
    const game = currentGame();
    return game && content(game);
  });
}

/** @returns {void} */
export function openMenu() {
  openLive("Menu", (game) => [
    h("div.menu",
      button("How to play", () => openLive("How to play", howToPlay)),
      roomCode(game) && button("Invite", () => openLive("Invite", invitation)),
      isRanked(game) && [
        button("All scores", () => openLive("Scores", scoreTable)),
        button("Leaders", () => send("Top")),
        button("My record", () => send("Stats")),
      ],
      game.details.stage.lesson?.homework && button("I began on another device", moveHomework)),
    isHost(game) && [h("h3", "As the host"), hostControls(game)],
    button("Leave the game", leave, { class: "danger" }),
  ]);
}

/** @returns {void} */
export function askToLeave() {
  const isHomework = currentGame()?.details.stage.lesson?.homework;
  confirmFirst("Leave the game?", isHomework ? "Your work is saved." : "You give up your place in this room.", "Leave", leave);
}

/** @returns {void} */
function moveHomework() {
  openDialog("Go on from another device", () => personalCodeForm((personalCode) => {
    state.visit &&= { ...state.visit, token: undefined, personalCode };
    enter();
  }));
}

/** @param {Game} game @returns {Child} */
function howToPlay(game) {
  const { setup } = game.details;
  return [
    h("p", setup.mode.summary),
    !isLesson(game) && h("p", "Tap a letter to guess it, or type the whole word to solve it."),
    !isLesson(game) && h("p.faint", "On a keyboard, one key is one guess. Keep typing and it becomes the word. Enter goes to the word's field, and Escape leaves it."),
    h("ul.tags", setup.rules.map(({ name, value }) => h("li", `${name.replace("-", " ")}: ${value === "0" ? "off" : value}`))),
  ];
}

/** @param {Game} game @returns {Child} */
function hostControls(game) {
  const { paused, locked, chat } = game.view.room;
  /** @param {string} label @param {unknown} command @returns {Child} */
  const closing = (label, command) => button(label, () => (sendHost(command), closeDialog()));
  const readmit = (/** @type {string} */ name) => {
    sendExtra("approve", { player: name });
    removed.delete(name);
    toast(`${name} can join again.`);
  };
  return [
    h("div.menu",
      isInMatch(game) && [closing(paused ? "Go on" : "Pause", { Pause: !paused }), closing("Skip this word", "Skip"), closing(isLesson(game) ? "End the lesson" : "End the match", "End")],
      roomCode(game) && [
        button(locked ? "Unlock the room" : "Lock the room", () => sendHost({ Lock: !locked })),
        button(chat ? "Turn chat off" : "Turn chat on", () => sendHost({ Chat: !chat })),
      ],
      [...removed].map((name) => button(`Let ${name} back`, () => readmit(name)))),
    roomCode(game) && !isLesson(game) && form("row", ({ word }) => (sendHost({ NextWord: word }), closeDialog()),
      field("Choose the next word (you sit it out)", { name: "word", type: "password", required: true }), h("button", "Set")),
  ];
}

/** @param {string} name @returns {void} */
export function openPlayer(name) {
  const toggleMute = () => {
    const muted = state.visit?.muted ?? [];
    if (state.visit) setVisit({ ...state.visit, muted: muted.includes(name) ? muted.filter((other) => other !== name) : [...muted, name] });
  };
  const remove = (/** @type {boolean} */ isBot) => {
    sendHost({ Kick: name });
    if (!isBot) removed.add(name);
    if (!isBot) toast(`${name} is out. The menu can let them back.`);
    closeDialog();
  };
  openLive(name, (game) => {
    const isBot = game.view.standings.rows.some((row) => row.who.name === name && row.status === "Bot");
    return [
      !isBot && button(state.visit?.muted?.includes(name) ? "Show their chat" : "Hide their chat", toggleMute),
      !isBot && !isHost(game) && button("Report", () => openReport(name)),
      isBot && h("p", "A bot. It sees only what you see."),
      isHost(game) && [
        !isInMatch(game) && h("div.menu", game.details.teams.map((team) => button(`Move to ${team.name}`, () => (sendExtra("join_team", { team: team.name, player: name }), closeDialog())))),
        form("row", (values) => (sendExtra("rename", { player: name, name: values.name }), closeDialog()),
          field("New name", { name: "name", maxlength: 20, required: true }), h("button", "Rename")),
        button("Remove from the room", () => remove(isBot), { class: "danger" }),
      ],
    ];
  });
}

/** @param {string} player @returns {void} */
function openReport(player) {
  openDialog(`Report ${player}`, () => form("stack", ({ reason }) => (sendExtra("report", { player, reason }), closeDialog()),
    h("p", "Whoever runs this server gets your name, theirs, and the room's last lines of chat."),
    field("What happened? (optional)", { name: "reason", maxlength: 200, "data-first": true }), h("button.primary", "Send the report")));
}
