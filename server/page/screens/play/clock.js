// The clock, which is felt in its last seconds.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Game } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { play } from "../../lib/sound.js";
import { secondsLeft } from "../../model/queries.js";

const [URGENT_SECONDS, TICKING_SECONDS] = [10, 5];

/** @param {Game} game @returns {Child} */
export function clock(game) {
  const seconds = secondsLeft(game);
  if (seconds === null || (game.view.phase === "Finished" && !game.details.stage.chooser)) return null;
  const isUrgent = seconds <= URGENT_SECONDS && (game.view.phase === "Playing" || game.details.stage.chooser !== null);
  const tick = () => isUrgent && seconds > 0 && seconds <= TICKING_SECONDS && play("tick");
  // A new element each second starts its beat again.
  return h("p.clock", { key: isUrgent ? seconds : "calm", role: "timer", "aria-label": `${seconds} seconds left`, class: isUrgent && "urgent", created: tick }, clockTime(seconds));
}
