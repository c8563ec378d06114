// The host's choice of game and rules. The server says which rules a mode has.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { ListedRule, View } from "../../model/types.js" */
/** @import { Icon } from "../parts.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { isTest } from "../../model/lesson.js";
import { wordsName } from "../../model/queries.js";
import { redraw, state } from "../../model/state.js";
import { setRule } from "../../net/socket.js";
import { button, choice, select } from "../parts.js";
import { loadTeaching } from "../later.js";

/** Each has the picture of its name. @type {Icon[]} */
const MODES = ["race", "wheel", "setters", "class", "lesson"];

/** As commands and the catalogue have it. @param {View} view @returns {string} */
export function modeName(view) {
  return isTest(view) ? "test" : view.room.rules.mode.toLowerCase();
}

/** @param {View} view @returns {string} */
export function modeSummary(view) {
  return t.modeSummary(modeName(view));
}

/** @param {string} rule @param {string} value @returns {string} */
export function valueName(rule, value) {
  if (rule === "mode") return t.modeTitle(value);
  if (rule === "pack") return capitalised(t.packName(value));
  if (rule === "capitals") return t.capitalsValue(value);
  if (value === "0") return rule === "teams" ? t.teamsOff() : t.off();
  // Such as `1m 30s`.
  return /^\d+[a-z]/.test(value) ? value.replace(/(\d+)([a-z]+)/g, (_, amount, unit) => t.duration(unit, amount)) : t.ruleValue(value);
}

/** @param {ListedRule} rule @returns {Node} */
function ruleField({ name, value, usual }) {
  const values = usual.includes(value) ? usual : [value, ...usual];
  return select(t.ruleName(name), value, values.map((one) => [one, valueName(name, one)]), (chosen) => setRule(name, chosen));
}

/** Among setters, a round for each player is offered too. @param {ListedRule} rule @param {string} oneEach @returns {Node} */
function settersRounds({ name, value, usual }, oneEach) {
  const values = [...new Set([value, oneEach, ...usual])].sort((a, b) => Number(a) - Number(b));
  return select(t.ruleName(name), value, values.map((one) => [one, one === oneEach ? t.oneRoundEach(one) : one]), (chosen) => setRule(name, chosen));
}

/** `first` are shown, and the rest folded away.
 * @param {View} view @param {string[]} first @param {Child} [more] @returns {Child} */
export function ruleFields(view, first, more) {
  const { words } = view.room;
  const rules = [{ name: "pack", value: "Named" in words ? words.Named : wordsName(view.room), usual: state.server.packs }, ...state.rules].filter((rule) => !["mode", "kind"].includes(rule.name));
  const oneEach = view.room.rules.mode === "Setters" ? String(Math.max(1, view.standings.players)) : undefined;
  const ofRule = (/** @type {ListedRule} */ rule) => (rule.name === "rounds" && oneEach ? settersRounds(rule, oneEach) : ruleField(rule));
  return [
    h("div.fields", rules.filter((rule) => first.includes(rule.name)).map(ofRule), more),
    h("details", h("summary", t.moreRules()), h("div.fields", rules.filter((rule) => !first.includes(rule.name)).map(ofRule))),
  ];
}

/** @param {View} view @returns {Child} */
export function gameChoices(view) {
  const option = (/** @type {Icon} */ mode) =>
    choice(mode, t.modeTitle(mode), t.modeAbout(mode), () => setRule("mode", mode), { "aria-pressed": modeName(view) === mode });
  return h("section.card.stack", { "aria-labelledby": "game" },
    h("h2", { id: "game" }, t.theGame()),
    h("div.modes", MODES.map(option)),
    h("p.faint", modeSummary(view)),
    ruleFields(view, ["pack", "difficulty", "rounds", "teams"], button(t.yourOwnWords(), () => void loadTeaching().then(({ openListEditor }) => (openListEditor(view, t.yourOwnWords()), redraw())))));
}
