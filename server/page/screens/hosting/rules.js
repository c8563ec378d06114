// The host's choice of game and rules. The server says which there are.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game, Rule } from "../../model/types.js" */
/** @import { Icon } from "../parts.js" */
import { h } from "../../lib/dom.js";
import { openDialog, state } from "../../model/state.js";
import { setRule } from "../../net/socket.js";
import { button, choice, select } from "../parts.js";
import { listEditor } from "./list.js";

/** @type {Record<string, [Icon, string, string]>} */
const MODES = {
  race: ["race", "Race", "One board, and everybody at once"],
  wheel: ["wheel", "Wheel", "In turns: spin, call, solve. Best for 2 to 4"],
  setters: ["setters", "Setters", "Take turns to choose the word"],
  class: ["class", "Own boards", "The same word, a board each. For a crowd"],
  lesson: ["lesson", "Lesson", "Your whole list, with clues and marks"],
};

/** Each rule's name on the page, and the names of its values. @type {Record<string, [string, Record<string, string>?]>} */
const RULES = {
  pack: ["Words"],
  rounds: ["Rounds"],
  teams: ["Teams", { 0: "No teams" }],
  pace: ["Pace", { own: "Each at their own pace", together: "All together" }],
  order: ["Order", { list: "As in my list", shuffled: "Shuffled" }],
  names: ["Names", { typed: "Pupils type them", generated: "Made-up animals", approved: "I let each one in" }],
  accents: ["Accents", { fold: "e counts for é", strict: "Must be right" }],
  tries: ["Tries for a word", { unlimited: "Unlimited", double: "Twice its letters" }],
  "round-time": ["Time for a word"],
  "turn-time": ["Time for a turn"],
  cooldown: ["Wait between letters", { auto: "Automatic" }],
  "tie-window": ["Counts as a tie within"],
  pause: ["Break between words"],
  stall: ["Help comes after"],
};

/** @param {string} mode @returns {string} */
export function modeTitle(mode) {
  return MODES[mode]?.[1] ?? mode;
}

/** @param {Rule} rule @returns {Node} */
export function ruleField({ name, value, usual }) {
  const [label, names] = RULES[name] ?? [name];
  const values = usual.includes(value) ? usual : [value, ...usual];
  return select(label, value, values.map((one) => [one, names?.[one] ?? (one === "0" ? "Off" : one[0].toUpperCase() + one.slice(1))]), (chosen) => setRule(name, chosen));
}

/** `first` are shown, and the rest folded away.
 * @param {Game} game @param {string[]} first @param {Child} [more] @returns {Child} */
export function ruleFields({ view, details }, first, more) {
  const rules = [{ name: "pack", value: view.room.words, usual: state.server.packs }, ...details.setup.rules].filter((rule) => rule.name !== "mode");
  return [
    h("div.fields", rules.filter((rule) => first.includes(rule.name)).map(ruleField), more),
    h("details", h("summary", "More rules"), h("div.fields", rules.filter((rule) => !first.includes(rule.name)).map(ruleField))),
  ];
}

/** @param {Game} game @returns {Child} */
export function gameChoices(game) {
  const { mode, rules } = game.details.setup;
  /** @param {string} name @returns {Node} */
  const option = (name) => {
    const [picture, title, about] = MODES[name] ?? ["race", name, ""];
    return choice(picture, title, about, () => setRule("mode", name), { "aria-pressed": mode.name === name });
  };
  const names = rules.find((rule) => rule.name === "mode")?.usual ?? [];
  return h("section.card.stack", { "aria-labelledby": "game" },
    h("h2", { id: "game" }, "The game"),
    h("div.modes", Object.keys(MODES).filter((name) => names.includes(name)).map(option)),
    h("p.faint", mode.summary),
    ruleFields(game, ["pack", "rounds", "teams"], button("Your own words", () => openDialog("Your own words", listEditor))));
}
