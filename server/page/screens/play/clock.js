// The clock, which is felt in its last seconds.

/** @import { Child } from "../../lib/dom.js" */
/** @import { View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { play } from "../../lib/sound.js";
import { secondsLeft } from "../../model/queries.js";

const [URGENT_SECONDS, TICKING_SECONDS] = [10, 5];

/** @param {View} view @returns {Child} */
export function clock(view) {
  const seconds = secondsLeft(view);
  if (seconds === null || (view.stage.lesson && view.phase !== "Playing") || (view.phase === "Finished" && !view.stage.chooser)) return null;
  const isUrgent = seconds <= URGENT_SECONDS && (view.phase === "Playing" || view.stage.chooser !== null);
  const tick = () => isUrgent && seconds > 0 && seconds <= TICKING_SECONDS && play("tick");
  // A new element each second starts its beat again.
  return h("p.clock", { key: isUrgent ? seconds : "calm", role: "timer", "aria-label": t.secondsLeft(seconds), class: isUrgent && "urgent", created: tick }, clockTime(seconds));
}
