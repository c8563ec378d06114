// A host's list as she edits it. The server reads it; this only keeps what she has changed.

/** @import { Columns, EditedRow, List, ListReader, ShownRow, TableLayout } from "./types.js" */

/** In the order in which the server takes them. */
export const ROLES = /** @type {const} */ (["word", "hint", "category", "sentence", "answers"]);
/** A row with one of these is still meant as an entry, and is judged again after every change. */
const FAULTS = ["Repeats", "NoWord", "Unplayable"];
/** @type {Columns} */
const NO_COLUMNS = { word: null, hint: null, category: null, sentence: null, answers: null };

let serial = 0;

/** @param {ListReader} reader @returns {List} */
export function newList(reader) {
  return {
    reader, file: null, lastRead: null,
    options: { column: null, header: null, language: null, hint_language: null, encoding: null, sheet: null },
    layout: { columns: { ...NO_COLUMNS }, language: null, hint_language: null, sheets: [], sheet: "", is_cut: false },
    rows: [], sent: null, addedRow: null, addedColumns: [], otherSentences: null, firstShown: 0,
    isInUse: false, isEdited: false, isUploaded: false, isBusy: false, isStale: false, error: "", question: "",
  };
}

/** @returns {EditedRow} */
export function emptyRow() {
  return { key: serial++, number: null, cells: [], answers: [], ownAnswers: "", otherAnswers: "", leftOut: "", isHeader: false, isUsed: true };
}

/** Takes in one part of the server's table. Once she has edited hers, it only says how each row was read.
 * @param {List} list @param {TableLayout | null} layout @param {ShownRow[]} rows @returns {void} */
export function takeTable(list, layout, rows) {
  const { sent } = list;
  if (sent) {
    if (layout) sent.forEach((row) => Object.assign(row, { answers: [], leftOut: row.isUsed ? "" : row.leftOut }));
    return rows.forEach(({ number, answers, left_out }) => Object.assign(sent[number - 1], { answers, leftOut: left_out?.[1] ?? "" }));
  }
  // What she has changed meanwhile is about to be sent.
  if (list.isEdited) return;
  if (layout) Object.assign(list, { rows: [], firstShown: 0, layout: list.isStale ? list.layout : layout });
  for (const { number, cells, answers, left_out } of rows) {
    const ownAnswers = cells[list.layout.columns.answers ?? -1] ? answers.join(" | ") : "";
    const [kind, leftOut] = left_out ?? ["", ""];
    list.rows.push({ ...emptyRow(), number, cells, answers, ownAnswers, leftOut, isHeader: kind === "Header", isUsed: !kind || FAULTS.includes(kind) });
  }
}

/** The answers that she gave for a word are not those of another.
 * @param {List} list @param {EditedRow} row @param {number} column @param {string} text @returns {void} */
export function setCell(list, row, column, text) {
  row.cells[column] = text;
  if (column === list.layout.columns.word) Object.assign(row, { ownAnswers: "", answers: [] });
}

/** The first line goes into `row`, and each further one into a new row below it.
 * @param {List} list @param {EditedRow} row @param {number[]} columns @param {string} text @returns {void} */
export function pasteCells(list, row, columns, text) {
  const rows = text.split(/[\r\n]+/).map((line, index) => {
    const target = index ? emptyRow() : row;
    const beyond = Math.max(...columns, list.layout.columns.answers ?? 0) + 1 - columns.length;
    line.split("\t").forEach((cell, place) => setCell(list, target, columns[place] ?? beyond + place, cell.trim()));
    return target;
  });
  list.rows.splice(list.rows.indexOf(row), 1, ...rows);
}

/** A line for each row, so that the answer's row numbers are places in it. @param {List} list @returns {string} */
export function asText({ rows, layout: { columns } }) {
  /** @param {EditedRow} row @returns {string[]} */
  const fields = (row) => ROLES.map((role) => (role === "answers" ? row.ownAnswers : row.cells[columns[role] ?? -1] ?? ""));
  return rows.map((row) => `${row.isUsed ? fields(row).map((text) => text.replace(/\s/g, " ")).join("\t") : ""}\n`).join("");
}

/** Those that hold anything, or have a role, or were added. @param {List} list @returns {number[]} */
export function shownColumns({ rows, layout: { columns }, addedColumns }) {
  const filled = rows.flatMap((row) => row.cells.flatMap((cell, column) => (cell ? [column] : [])));
  const all = new Set([...filled, ...addedColumns, columns.word ?? 0]);
  return [...all].filter((column) => column !== columns.answers).sort((a, b) => a - b);
}

/** Two columns change places, so that making the clues the words takes one step.
 * @param {List} list @param {number} column @param {string} role none, if it is empty @returns {void} */
export function giveRole(list, column, role) {
  const { layout, layout: { columns }, options } = list;
  const hadNoRoles = ROLES.every((one) => columns[one] === null);
  const [old, displaced] = [ROLES.find((one) => columns[one] === column), ROLES.find((one) => one === role)];
  if (old) columns[old] = displaced ? columns[displaced] : null;
  if (displaced) columns[displaced] = column;
  if ([old, displaced].includes("word") && !hadNoRoles) {
    // What went with the old words does not fit the new. It is kept in case she turns the list back.
    const areSwapped = [old, displaced].includes("hint");
    for (const languages of [options, layout]) {
      [languages.language, languages.hint_language] = areSwapped ? [languages.hint_language, languages.language] : [null, languages.hint_language];
    }
    columns.answers = null;
    if (areSwapped) [columns.sentence, list.otherSentences] = [ROLES.some((one) => columns[one] === list.otherSentences) ? null : list.otherSentences, columns.sentence];
    for (const row of list.rows) [row.ownAnswers, row.otherAnswers] = areSwapped ? [row.otherAnswers, row.ownAnswers] : ["", row.otherAnswers];
    if (list.rows.some((row) => row.ownAnswers || row.otherAnswers)) list.isEdited = true;
  }
  // Given only the words, the reader finds what goes with them.
  options.column = (hadNoRoles ? ROLES.slice(0, 1) : ROLES).map((one) => (columns[one] ?? -1) + 1 || "none").join(", ");
}
