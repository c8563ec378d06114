// Short synthesised sounds, and the mute.

import { recall, remember } from "./storage.js";

/** A note is its start and length in seconds, its pitch in Hz, and a pitch to slide to.
 * @typedef {[number, number, number, number?]} Note */
/** @satisfies {Record<string, { wave: OscillatorType, volume: number, notes: Note[] }>} */
const SOUNDS = {
  pick: { wave: "sine", volume: 0.1, notes: [[0, 0.05, 520]] },
  hit: { wave: "triangle", volume: 0.2, notes: [[0, 0.09, 659], [0.08, 0.2, 988]] },
  otherHit: { wave: "sine", volume: 0.08, notes: [[0, 0.1, 587]] },
  miss: { wave: "sawtooth", volume: 0.07, notes: [[0, 0.25, 190, 110]] },
  solve: { wave: "triangle", volume: 0.2, notes: [[0, 0.12, 523], [0.1, 0.12, 659], [0.2, 0.12, 784], [0.3, 0.4, 1047]] },
  start: { wave: "triangle", volume: 0.14, notes: [[0, 0.1, 392], [0.11, 0.22, 587]] },
  turn: { wave: "sine", volume: 0.16, notes: [[0, 0.1, 784], [0.14, 0.16, 784]] },
  tick: { wave: "square", volume: 0.03, notes: [[0, 0.04, 1200]] },
  join: { wave: "sine", volume: 0.1, notes: [[0, 0.12, 330, 660]] },
  spin: { wave: "square", volume: 0.03, notes: Array.from({ length: 18 }, (_, index) => [1.6 * (1 - Math.cbrt(1 - index / 17.5)) + index * 0.02, 0.02, 900]) },
  podium: { wave: "triangle", volume: 0.2, notes: [[0, 0.13, 523], [0.15, 0.13, 523], [0.3, 0.13, 659], [0.45, 0.25, 784], [0.75, 0.13, 659], [0.9, 0.6, 1047]] },
};

/** @type {AudioContext | null} */
let context = null;
let muted = recall("muted") === true;

/** @returns {boolean} */
export function isMuted() {
  return muted;
}

/** @returns {void} */
export function toggleMute() {
  remember("muted", (muted = !muted));
  wake();
  play("pick");
}

/** Browsers allow sound only from a click or a key on. @returns {void} */
export function wake() {
  if (muted || !window.AudioContext) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name @returns {void} */
export function play(name) {
  if (muted || context?.state !== "running") return;
  const { wave, volume, notes } = SOUNDS[name];
  for (const [delay, length, pitch, slide] of /** @type {Note[]} */ (notes)) {
    const [oscillator, gain, start] = [context.createOscillator(), context.createGain(), context.currentTime + delay];
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(pitch, start);
    if (slide) oscillator.frequency.exponentialRampToValueAtTime(slide, start + length);
    gain.gain.setValueAtTime(volume, start);
    gain.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(gain).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
