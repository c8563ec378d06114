// The server's leaders, and one's own record.

/** @import { Child } from "../lib/dom.js" */
/** @import { Leader, PlayerRecord } from "../model/types.js" */
import { h } from "../lib/dom.js";
import { money } from "../lib/format.js";
import { openDialog } from "../model/state.js";

/** @param {{ week: Leader[], all_time: Leader[] }} leaders @returns {void} */
export function showLeaders({ week, all_time }) {
  /** @param {string} title @param {Leader[]} rows @returns {Child} */
  const list = (title, rows) => [
    h("h3", title),
    rows.length ? h("ol.leaders", rows.map(({ name, reward }) => h("li", h("bdi", name), h("b", money(reward)))))
      : h("p.faint", "Nobody yet. A round counts once two people play it."),
  ];
  openDialog("Leaders", () => [list("This week", week), list("All time", all_time)]);
}

/** @param {PlayerRecord} record @returns {void} */
export function showRecord({ rounds, solved, misses, reward, week_reward, rank }) {
  openDialog("My record", () => figures([
    ["Rounds", rounds], ["Solved", solved], ["Misses", misses],
    ["This week", money(week_reward)], ["All time", money(reward)], ["Rank", rank ?? "none"],
  ]));
}

/** @param {[string, string | number][]} pairs @returns {Child} */
export function figures(pairs) {
  return h("dl.figures", pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))));
}
