// The pictures on pupils' cards. Cards store their numbers, so their order must never change.
// Each differs from the others in outline, since a card may be printed in grey.

/** @import { Node } from "../lib/dom.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** As in protocol/src/classes.rs. */
export const PICTURES_ON_A_CARD = 4;

/** A name, a player's colour, a shape to fill and lines over it, on a grid of 40. @type {[string, number, string, string][]} */
const PICTURES = [
  ["sun", 0, "M20 11a9 9 0 100 18 9 9 0 000-18z", "M20 2v5M20 33v5M2 20h5M33 20h5M7 7l4 4M29 29l4 4M7 33l4-4M29 11l4-4"],
  ["fish", 3, "M3 20q12-17 26-3l8-7v20l-8-7Q15 37 3 20z", "M11 18v1M17 14q3 6 0 12"],
  ["tree", 2, "M20 2l9 12h-4l8 10h-4l7 8H4l7-8H7l8-10h-4z", "M18 32v6h4v-6"],
  ["heart", 1, "M20 36C-6 19 6-3 20 12 34-3 46 19 20 36z", ""],
  ["house", 4, "M20 3l18 16h-5v18H7V19H2z", "M16 37V25h8v12M7 19h26"],
  ["moon", 5, "M24 3a17 17 0 1013 25A15 15 0 0124 3z", ""],
  ["car", 8, "M2 27v-8l7-2 4-8h14l5 8 6 2v8zM11 24a4 4 0 110 9 4 4 0 010-9zM29 24a4 4 0 110 9 4 4 0 010-9z", "M9 17h23M20 9v8"],
  ["cat", 9, "M6 4l9 6q5-1 10 0l9-6v18q0 14-14 14T6 22z", "M14 19v2M26 19v2M18 25l2 2 2-2M1 24l9 2M2 31l8-2M39 24l-9 2M38 31l-8-2"],
  ["star", 0, "M20 2l5.500 12 13 1.500-9.700 9 2.700 13L20 31 8.500 37.500l2.700-13-9.700-9 13-1.500z", ""],
  ["boat", 7, "M3 28h34l-6 9H9zM22 3l13 21H22zM18 9v15H8z", ""],
  ["apple", 6, "M20 13C4 4-1 27 13 37q4 1 7-1 3 2 7 1C41 27 36 4 20 13z", "M20 13q-1-7 5-11"],
  ["umbrella", 5, "M2 21a18 17 0 0136 0q-4.500-4-9 0-4.500-4-9 0-4.500-4-9 0-4.500-4-9 0z", "M20 21v13a4 4 0 01-8 0"],
];

export const ALL_PICTURES = PICTURES.map((_, number) => number);

/** @param {number} number @returns {Node} */
export function picture(number) {
  const [name, colour, shape, lines] = PICTURES[number];
  return h("svg.card-picture", { viewBox: "-1 -1 42 42", role: "img", "aria-label": t.pictureName(name), vars: { player: `var(--player-${colour})` } },
    h("path.filled", { d: shape }), h("path", { d: lines }));
}
