// The field into which every key types. Nothing is played until Enter or its button sends it.

/** @import { Node } from "../../lib/dom.js" */
/** @import { View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { STILL_TYPING_MS, clearDraft, editDraft, isOneLetter, isTooLate, meetRound } from "../../model/draft.js";
import { isLesson } from "../../model/queries.js";
import { redraw, state } from "../../model/state.js";
import { sendDraft, spin } from "../../net/moves.js";
import { send } from "../../net/socket.js";
import { UNAIDED, button, form, keepFocus } from "../parts.js";

/** An Enter that follows another so soon is a slip, and must not spin the wheel. */
const DOUBLE_ENTER_MS = 500;
let [enteredAt, typedAt] = [-Infinity, -Infinity];

/** In a lesson the keys on the screen spell the word. Without a letter, one is taken back.
 * @param {View} view @param {string} [letter] @returns {void} */
export function spell(view, letter) {
  const text = state.draft.isSelected && letter ? "" : state.draft.text;
  editDraft(view, letter ? text + letter : [...text].slice(0, -1).join(""));
}

/** @param {View} view @returns {void} */
function enter(view) {
  const isDouble = performance.now() - enteredAt < DOUBLE_ENTER_MS;
  enteredAt = performance.now();
  if (isDouble && (!state.draft.text || state.draft.isSelected)) return;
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
    if (!input.value && !isLesson(view) && matchMedia("(pointer: coarse)").matches) input.closest("main")?.focus();
    return false;
  };
  const isAlone = view.stage.lesson?.homework || !view.room.rules.together;
  return form("row solve", submit,
    h("input", {
      ...UNAIDED, id: "word", "data-line": true, maxlength: 100, enterkeyhint: "send", class: isTooLate(view) && "late",
      "aria-label": t.letterOrWord(), placeholder: isLesson(view) ? t.typeTheWord() : t.letterOrWord(),
      oninput: (/** @type {any} */ event) => editDraft(view, event.target.value),
      // The next key may come before the next drawing.
      onkeydown: (/** @type {any} */ event) => event.isComposing || show(event.target),
      drawn: show,
    }),
    // The field keeps the focus, or a phone's keyboard would close and move the button from under the finger.
    h("button.primary", { onmousedown: keepFocus, onclick: notOnAnEmptyField }, submitLabel(view)),
    isLesson(view) && isAlone && button(t.pass(), () => (clearDraft(), send("Pass"))));
}

/** Enter on an empty field spins the wheel, but a button that says "Solve" must not.
 * @param {MouseEvent} event @returns {void} */
function notOnAnEmptyField(event) {
  if (state.draft.text || event.detail === 0) return;
  event.preventDefault();
  document.getElementById("word")?.focus();
}

/** @param {View} view @returns {string} */
function submitLabel(view) {
  if (isOneLetter(state.draft.text)) return isLesson(view) ? t.tryLetter() : t.guess();
  return isLesson(view) ? t.check() : t.solve();
}
