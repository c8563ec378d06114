// A host's own list: pasted, dropped or chosen, then checked column by column.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { ListRows, Preview } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { isWatching } from "../../model/queries.js";
import { closeDialog, state } from "../../model/state.js";
import { preview, upload, useList } from "../../net/lists.js";
import { button, form, icon, select } from "../parts.js";

/** In the order in which the server takes them. */
const ROLES = /** @type {const} */ (["word", "hint", "category"]);
const ROLE_NAMES = { word: t.words(), hint: t.clues(), category: t.categories() };
const ENCODINGS = ["utf-8", "windows-1252", "macintosh", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1257", "koi8-r", "utf-16le", "utf-16be"];

/** A big screen's host has the room looking over her shoulder. @returns {boolean} */
function isVeiled() {
  return state.view !== null && isWatching(state.view) && !state.showsList;
}

/** @param {string | undefined} text @returns {string | undefined} */
function veiled(text) {
  return text && isVeiled() ? "•••••" : text;
}

/** @returns {Child} */
export function listEditor() {
  const toggle = button(isVeiled() ? t.showTheWords() : t.hideTheWords(), () => (state.showsList = !state.showsList), { class: "small" });
  return [state.view && isWatching(state.view) && h("div.row.title", h("h3.faint", isVeiled() ? t.wordsAreHidden() : t.roomCanSeeWords()), toggle), steps()];
}

/** @returns {Child} */
function steps() {
  const { list } = state;
  const problem = list?.error && h("p.problem", { role: "alert" }, list.error);
  if (!list?.rows?.rows.length) return [source(), problem, list?.mayNeedEncoding && encodings(list)];
  const languages = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  const { header, language } = list.options;
  return [
    problem,
    list.rows.rows.some((row) => row.length > 1) && columns(list.rows),
    h("div.fields",
      select(t.firstRow(), String(header ?? ""), [["", t.workItOut()], ["true", t.isAHeading()], ["false", t.isAWord()]], (value) => preview({ header: value ? value === "true" : null })),
      select(t.language(), language ?? "", [["", t.workItOut()], ...state.server.languages.map((code) => /** @type {[string, string]} */ ([code, languages.of(code) ?? code]))], (value) => preview({ language: value || null }))),
    // A workbook's preview names none.
    list.preview?.encoding !== null && encodings(list),
    list.preview && outcome(list.preview),
    h("div.row.wrapping",
      list.preview && button(t.useTheseWords(list.preview.entries), () => (useList(), closeDialog()), { class: "primary", disabled: list.isBusy }),
      button(t.chooseAnotherList(), () => (state.list = null))),
  ];
}

/** @param {NonNullable<typeof state.list>} list @returns {Node} */
function encodings(list) {
  const [chosen, used] = [list.options.encoding, list.preview?.encoding];
  const named = ENCODINGS.map((name) => /** @type {[string, string]} */ ([name, name]));
  return select(t.encoding(), chosen ?? "", [["", used && !chosen ? t.workedOut(used) : t.workItOut()], ...named], (value) => preview({ encoding: value || null }));
}

/** @returns {Child} */
function source() {
  const take = (/** @type {FileList | null | undefined} */ files) => files?.[0] && upload(files[0]);
  const dropping = {
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => (event.preventDefault(), take(event.dataTransfer?.files)),
  };
  const choosing = {
    type: "file",
    accept: ".xlsx,.ods,.csv,.tsv,.txt,text/*",
    onchange: (/** @type {any} */ event) => take(event.target.files),
    // So that a file that has been mended can be chosen again.
    onclick: (/** @type {any} */ event) => (event.target.value = ""),
  };
  return h("div.stack", dropping,
    h("label.drop", icon("file"), h("b", t.chooseAFile()), " ", h("small", t.fileKinds()), h("input.unseen", choosing)),
    form("stack", ({ words }) => (upload(new Blob([words])), false),
      h("label.field", h("span", t.pasteWords()),
        h("textarea", { name: "words", class: isVeiled() && "veiled", rows: 4, spellcheck: "false", required: true, placeholder: t.listExample() })),
      h("button", t.readTheList())));
}

/** @param {ListRows} table @returns {Node} */
function columns(table) {
  const width = Math.max(...table.rows.map((row) => row.length));
  const used = Array.from({ length: width }, (_, column) => column).filter((column) => table.rows.some((row) => row[column]));
  /** @param {number} column @param {string} role @returns {void} */
  const assign = (column, role) => {
    const old = ROLES.find((other) => table[other] === column);
    // Two columns change places, so that making the clues the words takes one step.
    const displaced = ROLES.find((other) => other === role);
    if (old) table[old] = displaced ? table[displaced] : null;
    if (displaced) table[displaced] = column;
    if (table.word !== null) preview({ column: ROLES.map((one) => (table[one] ?? -1) + 1 || "none").join(", ") });
    else if (state.list) Object.assign(state.list, { preview: undefined, error: t.chooseWordColumn() });
  };
  /** @type {[string, string][]} */
  const options = [["", t.notUsed()], ...Object.entries(ROLE_NAMES)];
  const roleOf = (/** @type {number} */ column) => ROLES.find((role) => table[role] === column) ?? "";
  return h("div.scrolling", { tabindex: 0, role: "group", "aria-label": t.firstRows() }, h("table.columns",
    h("thead", h("tr", used.map((column) => h("th", { scope: "col" }, select(t.columnNumber(column + 1), roleOf(column), options, (role) => assign(column, role)))))),
    h("tbody", table.rows.map((row) => h("tr", used.map((column) => h("td", { class: `is-${roleOf(column) || "unused"}` }, veiled(row[column]))))))));
}

/** @param {Preview} read @returns {Node} */
function outcome({ words, entries, skipped, remarks }) {
  return h("div.stack.read", { role: "status" },
    h("p", h("b", t.wordsRead(entries)), skipped > 0 && [" ", t.rowsLeftOut(skipped)]),
    h("ul.tags", words.map((word) => h("li", veiled(word))), entries > words.length && h("li", "…")),
    !isVeiled() && remarks.map((remark) => h("small.faint", remark)));
}
