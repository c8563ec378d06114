// The second click of a double click does nothing, whatever has come to lie under the finger.

/** A phone does not count taps, so two that are this close in time and in pixels are taken for a pair. */
const [PAIR_MS, PAIR_DISTANCE] = [400, 20];
const CONTROLS = "button, a, summary, label.check, label.drop";

let last = { time: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null) };
let isTouch = false;

/** @param {MouseEvent} event @returns {boolean} */
export function isSecondClick(event) {
  const isNear = event.timeStamp - last.time < PAIR_MS && Math.hypot(event.clientX - last.x, event.clientY - last.y) < PAIR_DISTANCE;
  return event.detail > 1 || (event.detail === 1 && isTouch && isNear);
}

/** @param {MouseEvent} event @returns {void} */
function onClick(event) {
  const target = event.target instanceof Element ? event.target : null;
  const control = target?.closest(CONTROLS) ?? null;
  // A label passes its click on to its field.
  if (target?.matches("input") && control === last.control && event.timeStamp - last.time < 5) return;
  const isTyping = control?.matches(".key") && last.control?.matches(".key") && (control !== last.control || control.matches("[data-repeats]"));
  if (control && !isTyping && isSecondClick(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { time: event.timeStamp, x: event.clientX, y: event.clientY, control };
}

/** @returns {void} */
export function ignoreSecondClicks() {
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  addEventListener("click", onClick, true);
  // An Enter that is held down would press a button again and again.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement) && event.preventDefault(), true);
}
