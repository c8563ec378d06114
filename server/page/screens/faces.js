// Each player's colour and face. The seat decides the colour, so that neighbours differ, and the
// name decides the face, so that it is the same in every game.

/** @import { Node } from "../lib/dom.js" */
/** @import { Who } from "../model/types.js" */
import { h } from "../lib/dom.js";

const COLOURS = 10;
const HEADS = [
  "M20 4a16 16 0 100 32 16 16 0 000-32z",
  "M12 5h16q8 0 8 8v15q0 8-8 8H12q-8 0-8-8V13q0-8 8-8z",
  "M5 3l9 6q6-2 12 0l9-6 1 18q0 15-16 15T4 21z",
  "M12 5h16l9 15-9 16H12L3 20z",
  "M7 14a5.500 5.500 0 117-7q6-2 12 0a5.500 5.500 0 117 7q3 4 3 8 0 14-16 14T4 22q0-4 3-8z",
  "M20 2q16 11 16 21 0 13-16 13T4 23Q4 13 20 2z",
];
const ROBOT = "M7 9h11V6a2.500 2.500 0 114 0v3h11q3 0 3 3v21q0 3-3 3H7q-3 0-3-3V12q0-3 3-3z";
const EYES = [
  "M14 19v2M26 19v2",
  "M11.500 21q2.500-4 5 0M23.500 21q2.500-4 5 0",
  "M14 19v2M23.500 20.500h5",
  "M9 18h22M11 18v3h6v-3M23 18v3h6v-3",
];
const GHOST = "M5 38V19a15 15 0 0130 0v19l-5-4-5 4-5-4-5 4-5-4z";
const MOUTHS = ["M15 27q5 4 10 0", "M17 28q4 2 7-1", "M14 27q3 3 6 0 3 3 6 0", "M16 27q4 6 8 0z"];
const MOODS = { good: [EYES[1], "M14 26q6 9 12 0z"], bad: ["M12 18l4 2-4 2M28 18l-4 2 4 2", "M16 30q4-4 8 0"] };

/** For an element's `vars`. @param {Who} who @returns {{ player: string }} */
export function colourOf(who) {
  return { player: `var(--player-${who.id % COLOURS})` };
}

/** @param {string} name @returns {number} */
export function numberOf(name) {
  return [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 100_003, 7);
}

/** @param {Who} who @param {{ mood?: "good" | "bad", isBot?: boolean, isGhost?: boolean }} look @returns {Node} */
export function face(who, { mood, isBot, isGhost } = {}) {
  const number = numberOf(who.name);
  const features = mood ? MOODS[mood] : [EYES[Math.floor(number / 6) % 4], MOUTHS[Math.floor(number / 24) % 4]];
  return h("svg.face", { viewBox: "0 0 40 40", "aria-hidden": true, vars: colourOf(who) },
    h("path.head", { d: isBot ? ROBOT : isGhost ? GHOST : HEADS[number % HEADS.length] }), h("path", { d: features.join("") }));
}
