// The podium's awards, and the tally of the evening.

/** @import { Child } from "../lib/dom.js" */
/** @import { Award, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { inSeconds } from "../lib/format.js";
import { unlessMuted } from "../model/queries.js";

/** @param {View} view @returns {Child} */
export function awards({ stage }) {
  const tally = stage.tally.length > 0 &&
    h("li", h("b", t.winsSoFar()), stage.tally.map(([who, wins]) => h("span.person", h("bdi", who.name), " ", wins)));
  return (stage.awards.length > 0 || tally) && h("ul.awards", stage.awards.map(awardCard), tally);
}

/** @param {Award} award @returns {Child} */
function awardCard(award) {
  const card = (/** @type {string} */ title, /** @type {string} */ feat) =>
    h("li", h("b", title), " ", h("span.person", h("bdi", award.who.name)), " ", h("small", feat));
  switch (award.feat) {
    case "fastest_solve": return card(t.awardFastest(), t.awardFastestFor(award.word, inSeconds(award.time)));
    case "best_comeback": return card(t.awardComeback(), t.awardComebackFor(award.from, award.to));
    case "boldest_miss": {
      const typed = unlessMuted(award.who, award.typed);
      return card(t.awardBoldest(), typed ? t.awardBoldestFor(typed, award.hidden, award.letters) : t.awardBoldestUnread(award.hidden, award.letters));
    }
    default: return null;
  }
}
