// The movements that CSS cannot make alone. Each is for an element's `drawn`.

import { money } from "./format.js";

const COUNTING_MS = 600;

/** @returns {boolean} */
export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @type {WeakMap<Element, { shown: number, target: number }>} */
const amounts = new WeakMap();

/** Counts from the amount that is shown. @param {number} target @returns {(element: Element) => void} */
export function countTo(target) {
  return (element) => {
    const amount = amounts.get(element);
    if (amount?.target === target) return;
    const from = amount && !prefersStillness() ? amount.shown : target;
    const [start, counting] = [performance.now(), { shown: from, target }];
    amounts.set(element, counting);
    const step = () => {
      if (amounts.get(element) !== counting) return;
      const left = Math.max(0, 1 - (performance.now() - start) / COUNTING_MS);
      counting.shown = Math.round(target + (from - target) * left ** 2);
      element.textContent = money(counting.shown);
      if (counting.shown !== target) requestAnimationFrame(step);
    };
    step();
  };
}

/** @type {WeakMap<Element, [number, number]>} */
const places = new WeakMap();

/** Slides each child from where it last stood. @param {HTMLElement} list @returns {void} */
export function slideChildren(list) {
  for (const child of /** @type {HTMLElement[]} */ ([...list.children])) {
    const [x, y] = [child.offsetLeft, child.offsetTop];
    const [oldX, oldY] = places.get(child) ?? [x, y];
    places.set(child, [x, y]);
    if (Math.abs(oldX - x) + Math.abs(oldY - y) < 20 || prefersStillness()) continue;
    child.animate({ transform: [`translate(${oldX - x}px, ${oldY - y}px)`, "none"] }, { duration: 400, easing: "ease-out" });
  }
}
