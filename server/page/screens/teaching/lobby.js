// A teacher's room between lessons: her list, the class, and homework.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { counted, longDate } from "../../lib/format.js";
import { roomCode } from "../../model/queries.js";
import { openDialog, state } from "../../model/state.js";
import { marksLink, showMarks } from "../../net/marks.js";
import { sendExtra, sendHost, setRule } from "../../net/socket.js";
import { codeTiles, invitation, linkTo, qrCode } from "../hosting/invitation.js";
import { listEditor } from "../hosting/list.js";
import { people } from "../hosting/lobby.js";
import { ruleField, ruleFields } from "../hosting/rules.js";
import { button, copyButton, field, form } from "../parts.js";

/** As in server/src/game/modes/lesson.rs, which has the last word. */
const MAX_WORDS = 200;

/** @param {Game} game @returns {Child} */
export function lessonLobby(game) {
  const isReady = game.view.room.settings.rounds <= MAX_WORDS;
  const key = game.details.own.teacher_key;
  // On a screen of its own, so that a class never sees two codes.
  if (state.assigned) return h("div.ending.narrow", assigned(state.assigned));
  if (state.visit?.purpose === "homework") return h("div.ending.narrow", words(game, isReady), isReady && homework(game));
  const hasPupils = game.view.standings.players > Number(game.view.me.standing.status === "Playing");
  const start = key ? "Play the lesson again" : hasPupils ? "Start the lesson" : "Try the lesson yourself";
  const left = h("div.stack", { key: "class" }, invitation(game), people(game));
  const right = h("div.stack", { key: "words" },
    key && h("section.card.stack.done", { "aria-labelledby": "over" }, h("h2", { id: "over" }, "The lesson is over"),
      h("p", "The marks show names and answers, so turn the projector off first."), button("See the marks", () => showMarks(key), { class: "primary" })),
    words(game, isReady),
    isReady && h("section.card.stack", { "aria-labelledby": "how" }, h("h2", { id: "how" }, "How it is played"), ruleFields(game, ["pace", "order", "names", "accents"])),
    isReady && roomCode(game) && homework(game),
    button("Play a party game instead", () => setRule("mode", "race"), { class: "quiet" }));
  return [
    h("div.lobby", { class: (!isReady || key) && "words-first" }, left, right),
    isReady && h("div.start", button(start, () => sendHost("Start"), { class: key ? "large" : "primary large" })),
  ];
}

/** Once a list is used no word of it shows, since the class may be looking.
 * @param {Game} game @param {boolean} isReady @returns {Node} */
function words({ view: { room } }, isReady) {
  const isTooLong = !isReady && room.words.startsWith("the host's");
  return h("section.card.stack", { "aria-labelledby": "list" },
    h("div.row.title", h("h2", { id: "list" }, isReady ? `✓ ${counted(room.settings.rounds, "word")} ready` : "First, your list"),
      isReady && button("Change the list", () => openDialog("Your list", listEditor), { class: "small" })),
    isTooLong && h("p.problem", { role: "alert" }, `That list has ${room.settings.rounds} words, and a lesson takes at most ${MAX_WORDS}.`),
    !isReady && [h("p.faint", "A word in each row, with its clue beside it."), listEditor()]);
}

/** @param {Game} game @returns {Node} */
function homework({ details }) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const rules = state.visit?.purpose === "homework" ? details.setup.rules.filter((rule) => ["order", "accents"].includes(rule.name)) : [];
  return h("section.card.stack", { "aria-labelledby": "homework" }, h("h2", { id: "homework" }, "Homework"),
    form("stack", ({ due }) => (sendExtra("assign", { due }), false),
      h("div.fields", field("Due date (optional)", { type: "date", name: "due", min: today }), rules.map(ruleField)),
      h("button", { class: rules.length > 0 && "primary large" }, "Set as homework")));
}

/** The teacher's link is never written out, since the class may be looking.
 * @param {NonNullable<typeof state.assigned>} homework @returns {Child} */
function assigned({ code, key, due, expires }) {
  const focus = (/** @type {HTMLElement} */ element) => element.focus();
  return h("section.card.stack.done", { "aria-labelledby": "assigned" },
    h("h2", { id: "assigned", tabindex: -1, created: focus }, "The homework is set", due && h("small", ` for ${longDate(due)}`)),
    h("div.stage.invitation",
      h("div.stack", h("p", "Pupils open ", h("a", { id: "homework-link", href: linkTo(code), target: "_blank", rel: "noopener" }, "this link"), " or type"), codeTiles(code), copyButton("Copy the pupils' link", linkTo(code))),
      qrCode(linkTo(code))),
    h("p", `Your own link opens the marks, until ${longDate(expires)}. Keep it to yourself. This browser also lists it under "Teacher's marks" on the first screen.`),
    h("div.row.wrapping", h("a.button.primary", { href: marksLink(key), onclick: (/** @type {Event} */ event) => (event.preventDefault(), showMarks(key)) }, "Homework marks"),
      copyButton("Copy my link", marksLink(key)), button("Back", () => (state.assigned = null))));
}
