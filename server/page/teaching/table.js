// A host's whole list, with every cell to change.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { EditedRow, List } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { ROLES, emptyRow, giveRole, pasteCells, setCell, shownColumns } from "../model/list.js";
import { noteEdit, read } from "../net/lists.js";
import { UNAIDED, button, select } from "../screens/parts.js";

const ROWS_AT_ONCE = 50;
/** @type {[string, string][]} */
const ROLE_NAMES = [["", t.notUsed()], ["word", t.words()], ["hint", t.clues()], ["sentence", t.sentences()], ["category", t.categories()]];

/** @typedef {{ isVeiled: boolean, showsAnswers: boolean }} Look */

/** A list that is too long, or that the reader has a question about, is only shown.
 * @param {List} list @returns {boolean} */
function isEditable({ layout }) {
  return !layout.is_cut && layout.columns.word !== null;
}

/** @param {List} list @param {Look} look @returns {Child} */
export function listTable(list, look) {
  const columns = shownColumns(list);
  const shown = list.rows.slice(list.firstShown, list.firstShown + ROWS_AT_ONCE);
  const chooseRole = (/** @type {number} */ column) => select(t.columnNumber(column + 1), roleOf(list, column), ROLE_NAMES, (role) => (giveRole(list, column, role), read()));
  return [
    h("div.scrolling", { tabindex: 0, role: "group", "aria-label": t.yourList() }, h("table.columns",
      h("thead", h("tr",
        h("th.use", { scope: "col" }, useBox(list, shown, t.useAllRows())),
        columns.map((column) => h("th", { scope: "col", key: column }, chooseRole(column))),
        look.showsAnswers && isEditable(list) && h("th", { scope: "col" }, t.rightAnswers()))),
      shown.map((row, index) => rowOf(list, row, list.firstShown + index + 1, columns, look)))),
    h("div.row.wrapping", pages(list), isEditable(list) && changes(list, columns)),
    list.layout.is_cut && h("small.faint", t.listIsCut()),
  ];
}

/** @param {List} list @param {number} column @returns {string} */
function roleOf({ layout }, column) {
  return ROLES.find((role) => layout.columns[role] === column) ?? "";
}

/** @param {List} list @param {EditedRow[]} rows @param {string} label @returns {Node} */
function useBox(list, rows, label) {
  const use = (/** @type {any} */ event) => {
    rows.forEach((row) => Object.assign(row, { isUsed: event.target.checked, leftOut: "", isHeader: false }));
    noteEdit(list);
  };
  const drawn = (/** @type {HTMLInputElement} */ box) => (box.checked = rows.some((row) => row.isUsed));
  return h("label.check", h("input", { type: "checkbox", disabled: !isEditable(list), onchange: use, drawn }), h("span.unseen", label));
}

/** @param {List} list @param {EditedRow} row @param {number} place @param {number[]} columns @param {Look} look @returns {Node} */
function rowOf(list, row, place, columns, { isVeiled, showsAnswers }) {
  const number = list.isEdited ? place : row.number ?? place;
  /** @param {string} label @param {string} text @param {(text: string) => void} change @param {object} props @returns {Child} */
  const cell = (label, text, change, props = {}) => {
    if (isVeiled || !isEditable(list)) return h("bdi", isVeiled && text ? "•••••" : text);
    const oninput = (/** @type {any} */ event) => (change(event.target.value), noteEdit(list));
    const drawn = (/** @type {HTMLInputElement} */ input) => input !== document.activeElement && input.value !== text && (input.value = text);
    return h("input", { ...UNAIDED, dir: "auto", "aria-label": label, maxlength: 600, oninput, drawn, ...props });
  };
  /** @param {number} column @returns {object} */
  const pasting = (column) => ({
    onpaste: (/** @type {ClipboardEvent} */ event) => {
      const text = event.clipboardData?.getData("text").trim() ?? "";
      if (!/[\n\t]/.test(text)) return;
      event.preventDefault();
      pasteCells(list, row, columns.slice(columns.indexOf(column)), text);
      /** @type {HTMLInputElement} */ (event.target).value = row.cells[column];
      noteEdit(list);
    },
  });
  const answers = row.ownAnswers || row.answers.join(" | ");
  const hasAnswers = showsAnswers && isEditable(list);
  const created = (/** @type {HTMLElement} */ element) => {
    if (row !== list.addedRow) return;
    list.addedRow = null;
    /** @type {HTMLElement | null} */ (element.querySelector(".is-word input"))?.focus();
  };
  return h("tbody", { key: row.key, class: !row.isUsed && "left-out", created },
    h("tr",
      h("th.use", { scope: "row" }, useBox(list, [row], t.useRow(number)), h("small", { "aria-hidden": true }, number)),
      columns.map((column) => h("td", { key: column, class: `is-${roleOf(list, column) || "unused"}` },
        cell(t.cellAt(number, column + 1), row.cells[column] ?? "", (text) => setCell(list, row, column, text), pasting(column)))),
      hasAnswers && h("td", row.isUsed && cell(t.answersOfRow(number), answers, (text) => (row.ownAnswers = text)))),
    row.leftOut && h("tr", h("td"), h("td.why", { colspan: columns.length + Number(hasAnswers), class: row.isUsed && "problem" }, t.leftOutBecause(row.leftOut))));
}

/** @param {List} list @returns {Child} */
function pages(list) {
  const { firstShown, rows } = list;
  const turn = (/** @type {number} */ by) => () => (list.firstShown += by * ROWS_AT_ONCE);
  return rows.length > ROWS_AT_ONCE && [
    button(t.earlierRows(), turn(-1), { class: "small", disabled: firstShown === 0 }),
    h("small", t.rowsShown(firstShown + 1, Math.min(rows.length, firstShown + ROWS_AT_ONCE), rows.length)),
    button(t.laterRows(), turn(1), { class: "small", disabled: firstShown + ROWS_AT_ONCE >= rows.length }),
  ];
}

/** @param {List} list @param {number[]} shown @returns {Child} */
function changes(list, shown) {
  const { columns } = list.layout;
  const addRow = () => {
    list.addedRow = emptyRow();
    list.rows.push(list.addedRow);
    list.firstShown = Math.floor((list.rows.length - 1) / ROWS_AT_ONCE) * ROWS_AT_ONCE;
    noteEdit(list);
  };
  /** @param {"hint" | "sentence"} role @param {string} label @returns {Child} */
  const addColumn = (role, label) => !shown.includes(columns[role] ?? -1) && button(label, () => {
    columns[role] = Math.max(...shown, columns.answers ?? 0) + 1;
    list.addedColumns.push(columns[role]);
    // An empty column that the reader had in mind for something else may have had this number.
    ROLES.filter((other) => other !== role && columns[other] === columns[role]).forEach((other) => (columns[other] = null));
    noteEdit(list);
  }, { class: "small" });
  const { hint } = columns;
  return [
    button(t.addARow(), addRow, { class: "small" }),
    addColumn("hint", t.addClues()),
    addColumn("sentence", t.addSentences()),
    hint !== null && shown.includes(hint) && button(t.askTheOtherWayRound(), () => (giveRole(list, hint, "word"), read()), { class: "small" }),
  ];
}
