// For a win.

/** @import { Node } from "../lib/dom.js" */
import { h } from "../lib/dom.js";

const PIECES = 40;

/** @returns {Node} */
export function confetti() {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { vars: { x: (index * 37) % 100, delay: ((index * 53) % 23) / 10, player: `var(--player-${index % 10})` } });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: PIECES }, piece));
}
