// The server's leaders, and one's own record.

/** @import { Child } from "../lib/dom.js" */
/** @import { Leader, Leaders, Record } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { inSeconds, money } from "../lib/format.js";
import { openDialog } from "../model/state.js";
/** @param {Leaders} leaders @returns {void} */
export function showLeaders({ week, all_time, by_skill: { players, least_rounds, bots } }) {
  const bySkill = () => [
    h("h3", t.bySkill()),
    players.length ? h("ol.leaders", players.map(([name, rating]) => h("li", h("bdi", name), h("b", rating)))) : h("p.faint", t.noSkillLeaders(least_rounds)),
    h("p.faint", t.botsRatings(...bots)),
  ];
  /** @param {string} title @param {Leader[]} rows @returns {Child} */
  const list = (title, rows) => [
    h("h3", title),
    rows.length ? h("ol.leaders", rows.map(({ name, reward }) => h("li", h("bdi", name), h("b", money(reward)))))
      : h("p.faint", t.noLeadersYet()),
  ];
  openDialog(t.leaders(), () => [bySkill(), list(t.thisWeek(), week), list(t.allTime(), all_time)]);
}

/** @param {Record} record @returns {void} */
export function showRecord({ rounds, solved, misses, reward, week_reward, rank, bests }) {
  openDialog(t.myRecord(), () => figures([
    [t.recordRating(), bests.rating ?? t.noRank()], [t.recordWins(), t.soManyOf(bests.wins, bests.matches)], [t.recordLadder(), t.soManyOf(bests.climbed, bests.rungs)],
    [t.recordBestMatch(), bests.best_match === null ? t.noRank() : money(bests.best_match)],
    [t.recordQuickest(), bests.quickest_solve === null ? t.noRank() : t.inSeconds(inSeconds(bests.quickest_solve))],
    [t.roundsPlayed(), rounds], [t.solved(), solved], [t.misses(), misses],
    [t.thisWeek(), money(week_reward)], [t.allTime(), money(reward)], [t.rank(), rank ?? t.noRank()],
  ]));
}

/** @param {[string, string | number][]} pairs @returns {Child} */
export function figures(pairs) {
  return h("dl.figures", pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))));
}
