// The wheel: small on its button, and large while it spins.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { View, Wedge, Wheel } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { wedgeName } from "../../model/narration.js";
import { maySpin } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { spin } from "../../net/moves.js";
import { keepFocus } from "../parts.js";

const [RADIUS, TURNS] = [100, 3];

/** The first wedge is at the top. @param {Wedge[]} wedges @param {boolean} hasLabels @returns {Node} */
function disc(wedges, hasLabels) {
  const half = Math.PI / wedges.length;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)].map((value) => value.toFixed(1));
  return h("svg.disc", { viewBox: "-104 -104 208 208", "aria-hidden": true },
    wedges.map((wedge, index) => h("g", { transform: `rotate(${(360 * index) / wedges.length})`, class: typeof wedge === "string" && wedge, vars: { player: `var(--player-${index % 6})` } },
      h("path", { d: `M0 0L-${x} ${y}A${RADIUS} ${RADIUS} 0 01${x} ${y}z` }),
      hasLabels && h("text", { transform: "rotate(90)", x: -94, y: 3.5 }, wedgeName(wedge)))),
    h("circle", { r: 14 }));
}

/** @param {View} view @param {Wheel} wheel @returns {Node} */
export function spinButton(view, wheel) {
  return h("button.spin", { type: "button", class: maySpin(view) && "primary", "aria-disabled": !maySpin(view), onclick: () => spin(view), onmousedown: keepFocus }, disc(wheel.wedges, false), t.spin());
}

/** @param {Wheel} wheel @returns {Child} */
export function spinningWheel({ wedges, position }) {
  if (state.spinningTo === null) return null;
  const angle = (/** @type {number} */ wedge) => (-360 * wedge) / wedges.length;
  const vars = { from: `${angle(position)}deg`, to: `${angle(state.spinningTo) - 360 * TURNS}deg` };
  return h("div.spinning", { key: state.spinningTo, vars }, h("div.wheel", disc(wedges, true), h("span.pointer")));
}
