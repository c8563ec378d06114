// The field into which every key types. Nothing is played until Enter or its button sends it.

/** @import { Node, Props } from "../../lib/dom.js" */
/** @import { View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { STILL_TYPING_MS, clearDraft, editDraft, isOneLetter, isTooLate, meetRound } from "../../model/draft.js";
import { redraw, state } from "../../model/state.js";
import { goOn } from "../../net/help.js";
import { sendDraft, spin } from "../../net/moves.js";
import { UNAIDED, form, keepFocus } from "../parts.js";

/** An Enter that follows another so soon is a slip, and must not spin the wheel, or take a right spelling away. */
const DOUBLE_ENTER_MS = 500;
let [enteredAt, typedAt] = [-Infinity, -Infinity];

/** @param {View} view @returns {void} */
function enter(view) {
  const isDouble = performance.now() - enteredAt < DOUBLE_ENTER_MS;
  enteredAt = performance.now();
  if (isDouble && (!state.draft.text || state.draft.isSelected)) return;
  if (goOn(view)) return;
  if (state.draft.text) sendDraft(view);
  else spin(view);
}

/** Leads a key to the field, wherever the focus is. @param {KeyboardEvent} event @returns {void} */
export function onKey(event) {
  const [view, target] = [state.view, event.target instanceof Element ? event.target : document.body];
  const field = document.querySelector("input[data-line]");
  const isElsewhere = target !== field && target.closest("input, textarea, select, dialog");
  if (!view || !(field instanceof HTMLInputElement) || isElsewhere) return;
  const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
  const types = isShortcut ? event.key === "v" : /^(\S|Backspace|Dead|Process)$/u.test(event.key);
  // The rest of a guess is no start for a setter's word.
  const isLeftOver = field.id !== "word" && performance.now() - typedAt < STILL_TYPING_MS;
  typedAt = performance.now();
  if (event.key === "Escape") clearDraft();
  else if (event.key === "Enter" && !event.repeat && !target.closest("button, summary, a, input") && field.id === "word") enter(view);
  else if (types && target !== field && !isLeftOver) {
    field.focus();
    field.setSelectionRange(state.draft.isSelected ? 0 : field.value.length, field.value.length);
  }
  // It mends a word that has come back, where it would erase all that is selected.
  if (event.key === "Backspace" && state.draft.isSelected && field.selectionStart === 0) field.setSelectionRange(field.value.length, field.value.length);
  redraw();
}

/** @param {View} view @returns {Node} */
export function moveField(view) {
  const props = { "aria-label": t.letterOrWord(), placeholder: t.letterOrWord() };
  return lineForm(view, props, isOneLetter(state.draft.text) ? t.guess() : t.solve());
}

/** @param {View} view @param {Props} props of the field @param {string} label of its button
 * @param {{ keepsFocus?: boolean }} options @returns {Node} */
export function lineForm(view, props, label, { keepsFocus = false } = {}) {
  /** @param {HTMLInputElement} input @returns {void} */
  const show = (input) => {
    meetRound(view);
    if (input.value === state.draft.text) return;
    input.value = state.draft.text;
    if (state.draft.isSelected && input === document.activeElement) input.select();
  };
  /** @returns {false} */
  const submit = () => {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("word"));
    enter(view);
    show(input);
    // A phone's own keyboard covers the letters.
    if (!input.value && !keepsFocus && matchMedia("(pointer: coarse)").matches) input.closest("main")?.focus();
    return false;
  };
  return form("row solve", submit,
    h("input", {
      ...UNAIDED, id: "word", "data-line": true, maxlength: 100, enterkeyhint: "send", class: isTooLate(view) && "late",
      ...props,
      oninput: (/** @type {any} */ event) => editDraft(view, event.target.value),
      // The next key may come before the next drawing.
      onkeydown: (/** @type {any} */ event) => event.isComposing || show(event.target),
      drawn: show,
    }),
    // The field keeps the focus, or a phone's keyboard would close and move the button from under the finger.
    h("button.primary", { onmousedown: keepFocus, onclick: (/** @type {MouseEvent} */ event) => onButton(view, event) }, label));
}

/** Enter on an empty field spins the wheel, but a button that says "Solve" must not.
 * @param {View} view @param {MouseEvent} event @returns {void} */
function onButton(view, event) {
  if (event.detail === 0 || (!goOn(view) && state.draft.text)) return;
  event.preventDefault();
  document.getElementById("word")?.focus();
}


