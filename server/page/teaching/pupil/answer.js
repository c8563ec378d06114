// Where a pupil types: the field, and keys in lower case.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Lesson, Question, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { editDraft } from "../../model/draft.js";
import { comfort, inListsLanguage, isLooking, questionOf } from "../../model/lesson.js";
import { state } from "../../model/state.js";
import { keepFocus } from "../../screens/parts.js";
import { lineForm } from "../../screens/play/input.js";
import { evenRows, usualRows } from "../../screens/play/keyboard.js";

/** So many more letters fit beside the usual rows. */
const MOST_BESIDE = 2;

let isShifted = false;

/** @param {View} view @returns {Node} */
export function answerField(view) {
  const question = questionOf(view);
  const other = question?.waits ? t.nextWord() : isLooking(view) ? t.coverIt() : "";
  // Some keyboards suggest words whatever they are told, so the page's own keys take their place.
  const hasOwnKeys = Boolean(view.stage.lesson?.keys) && !comfort.hasOwnKeyboard && matchMedia("(pointer: coarse)").matches;
  const props = {
    ...inListsLanguage(view), "aria-label": t.yourAnswer(), placeholder: question?.is_done ? "" : t.typeTheWord(),
    inputmode: hasOwnKeys ? "none" : "text", writingsuggestions: "false", "data-gramm": "false", "data-first": true,
  };
  return lineForm(view, props, other || (view.stage.lesson?.is_test ? t.handIn() : t.check()), { keepsFocus: true });
}

/** @param {string[]} letters @returns {string[][]} */
function rowsOf(letters) {
  if (!letters.some((letter) => /[a-z]/.test(letter))) return evenRows(letters);
  const inOrder = ["abcdefghi", "jklmnopqr", "stuvwxyz"].map((row) => [...row]);
  const usual = usualRows([...inOrder.flat(), ...letters]);
  const rows = comfort.hasKeysInOrder || !usual.flat().includes("a") ? inOrder : usual;
  const others = letters.filter((letter) => !rows.flat().includes(letter));
  if (others.length > MOST_BESIDE) return [...evenRows(others), ...rows];
  return [rows[0], [...rows[1], ...others.slice(0, 1)], [...rows[2], ...others.slice(1)]];
}

/** Changes what stands before the caret, and drops what is selected.
 * @param {View} view @param {(before: string, isRange: boolean) => string} change @returns {void} */
function edit(view, change) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("word"));
  const { text, isSelected } = state.draft;
  const hasCaret = field === document.activeElement && field.value === text;
  const [start, end] = hasCaret ? [field.selectionStart ?? 0, field.selectionEnd ?? 0] : [isSelected ? 0 : text.length, text.length];
  const before = change(text.slice(0, start), start < end);
  editDraft(view, before + text.slice(end));
  field.value = state.draft.text;
  if (hasCaret) field.setSelectionRange(before.length, before.length);
}

/** A bank of letters takes the alphabet's place.
 * @param {View} view @param {Lesson} lesson @param {Question | null} question @returns {Child} */
export function keys(view, lesson, question) {
  const bank = question?.bank.length && !question.answers.length ? question.bank : null;
  const letters = bank ?? [...lesson.keys].filter((key) => key !== " ");
  if (!letters.length) return null;

  /** @param {string} label @param {string} name @param {() => void} onclick @param {object} props @returns {Node} */
  const key = (label, name, onclick, props = {}) => h("button.key", { type: "button", "aria-label": name, "data-repeats": true, onclick, onmousedown: keepFocus, ...props }, label);
  const type = (/** @type {string} */ text) => () => {
    edit(view, (before) => before + text);
    isShifted = false;
  };
  const letterKey = (/** @type {string} */ letter) => {
    const shown = isShifted ? (letter === "i" && lesson.language === "tr" ? "İ" : capital(letter)) : letter;
    // A vowel sign has no shape of its own.
    return key(/^\p{M}/u.test(shown) ? `◌${shown}` : shown, shown, type(shown));
  };
  const hasCase = letters.some((letter) => letter.toUpperCase() !== letter);
  const rows = bank ? evenRows(bank) : rowsOf(letters);
  const vars = { rows: rows.length + 1, columns: Math.max(7, ...rows.map((row) => row.length)), wait: 0 };
  return h("div.keyboard", { role: "group", "aria-label": t.letters(), class: question?.is_done && "waiting", vars },
    rows.map((row) => h("div.keys", inListsLanguage(view), row.map(letterKey))),
    h("div.keys.more",
      hasCase && key("⇧", t.shiftKey(), () => (isShifted = !isShifted), { "aria-pressed": isShifted }),
      key("", t.spaceKey(), type(" "), { class: "space" }),
      key("⌫", t.backspace(), () => edit(view, (before, isRange) => (isRange ? before : [...before].slice(0, -1).join(""))))));
}
