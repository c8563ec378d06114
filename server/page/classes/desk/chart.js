// Shares of right answers as lines. A share that is missing leaves out its point.

/** @import { Child, Node } from "../../lib/dom.js" */
import { t } from "../../lib/catalogue.js";
import { formats } from "../../lib/languages.js";
import { h } from "../../lib/dom.js";

/** @typedef {(number | null)[]} Shares */
/** @typedef {{ left: number, top: number, width: number, height: number }} Area */

/** A label takes about so many pixels. */
const LABEL_WIDTH = 70;

/** @param {number} share @returns {string} */
function percent(share) {
  return share.toLocaleString(formats(), { style: "percent" });
}

/** @param {Area} area @param {number} index @param {number} count @returns {number} */
function xOf({ left, width }, index, count) {
  return left + (width * (index + 0.5)) / count;
}

/** @param {Area} area @param {number} share @returns {number} */
function yOf({ top, height }, share) {
  return top + height * (1 - share);
}

/** @param {Area} area @param {Shares} shares @param {(index: number, share: number) => Child} [tip] @returns {Child} */
function line(area, shares, tip) {
  const points = shares.flatMap((share, index) => (share === null ? [] : [{ cx: xOf(area, index, shares.length), cy: yOf(area, share), tip: tip?.(index, share) }]));
  return [
    h("polyline", { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    (tip ? points : points.slice(-1)).map(({ cx, cy, tip: title }) => h("circle", { cx, cy, r: tip ? 4.5 : 2.5 }, title)),
  ];
}

/** The table beside it has the same in figures. @param {Shares} shares @returns {Node} */
export function sparkline(shares) {
  return h("svg.sparkline", { viewBox: "0 0 120 32", "aria-hidden": true }, line({ left: 3, top: 3, width: 114, height: 26 }, shares));
}

/** @param {{ name: string, label: string }[]} columns @param {{ name: string, shares: Shares }[]} lines @returns {Child} */
export function chart(columns, lines) {
  // As wide as it is drawn, so that its text keeps its size on a phone.
  const width = Math.min(1000, innerWidth - 70);
  const area = { left: 46, top: 10, width: width - 60, height: 180 };
  const step = Math.ceil((columns.length * LABEL_WIDTH) / area.width);
  /** @param {number} share @returns {Child} */
  const level = (share) => [
    h("path.level", { d: `M${area.left} ${yOf(area, share)}h${area.width}` }),
    h("text", { x: area.left - 6, y: yOf(area, share) + 4, "text-anchor": "end" }, percent(share)),
  ];
  const tip = (/** @type {number} */ index, /** @type {number} */ share) => h("title", `${columns[index].name}: ${percent(share)}`);
  return [
    h("svg.chart", { viewBox: `0 0 ${width} 220`, role: "img", "aria-label": t.chartAbout() },
      [0, 0.25, 0.5, 0.75, 1].map(level),
      columns.map(({ label }, index) => index % step === 0 && h("text", { x: xOf(area, index, columns.length), y: 212, "text-anchor": "middle" }, label)),
      lines.map(({ shares }, index) => h("g", { class: index > 0 && "of-pupil" }, line(area, shares, tip)))),
    h("ul.legend", lines.map(({ name }, index) => h("li", h("span.swatch", { class: index > 0 && "of-pupil" }), h("bdi", name)))),
  ];
}
