// A host's own list: pasted, dropped or chosen, then checked column by column.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { ListRows, Preview } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { counted, withoutCommands } from "../../lib/format.js";
import { closeDialog, state } from "../../model/state.js";
import { preview, upload, useList } from "../../net/lists.js";
import { button, form, icon, select } from "../parts.js";

/** In the order in which the server takes them. */
const ROLES = /** @type {const} */ (["word", "hint", "category"]);
const ROLE_NAMES = { word: "Words", hint: "Clues", category: "Categories" };

/** @returns {Child} */
export function listEditor() {
  const { list } = state;
  const problem = list?.error && h("p.problem", { role: "alert" }, explain(list.error));
  if (!list?.rows?.rows.length) return [source(), problem];
  const languages = new Intl.DisplayNames("en", { type: "language" });
  const { header, language } = list.options;
  return [
    problem,
    list.rows.rows.some((row) => row.length > 1) && columns(list.rows),
    h("div.fields",
      select("First row", String(header ?? ""), [["", "Work it out"], ["true", "Is a heading"], ["false", "Is a word"]], (value) => preview({ header: value ? value === "true" : undefined })),
      select("Language", language ?? "", [["", "Work it out"], ...state.server.languages.map((code) => /** @type {[string, string]} */ ([code, languages.of(code) ?? code]))], (value) => preview({ language: value || undefined }))),
    list.preview && outcome(list.preview),
    h("div.row.wrapping",
      list.preview && button(`Use these ${counted(list.preview.entries, "word")}`, () => (useList(), closeDialog()), { class: "primary", disabled: list.isBusy }),
      button("Choose another list", () => (state.list = null))),
  ];
}

/** @param {string} error @returns {string} */
function explain(error) {
  if (error.includes("/column") && state.list?.rows?.rows.length) return "Which column holds the words? Choose it below.";
  return withoutCommands(error);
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
    h("label.drop", icon("file"), h("b", "Choose a file, or drop it here"), " ", h("small", "A spreadsheet (xlsx, ods, CSV) or text"), h("input.unseen", choosing)),
    form("stack", ({ words }) => (upload(new Blob([words])), false),
      h("label.field", h("span", "Or paste or type the words"),
        h("textarea", { name: "words", rows: 4, spellcheck: "false", required: true, placeholder: "necessary - One collar, two sleeves\nisland - Land in the sea" })),
      h("button", "Read the list")));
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
    else if (state.list) Object.assign(state.list, { preview: undefined, error: "Choose the column that holds the words." });
  };
  /** @type {[string, string][]} */
  const options = [["", "Not used"], ...Object.entries(ROLE_NAMES)];
  const roleOf = (/** @type {number} */ column) => ROLES.find((role) => table[role] === column) ?? "";
  return h("div.scrolling", { tabindex: 0, role: "group", "aria-label": "The first rows of your list" }, h("table.columns",
    h("thead", h("tr", used.map((column) => h("th", { scope: "col" }, select(`Column ${column + 1}`, roleOf(column), options, (role) => assign(column, role)))))),
    h("tbody", table.rows.map((row) => h("tr", used.map((column) => h("td", { class: `is-${roleOf(column) || "unused"}` }, row[column])))))));
}

/** @param {Preview} read @returns {Node} */
function outcome({ sample, entries, skipped, notes }) {
  return h("div.stack.read", { role: "status" },
    h("p", h("b", `${counted(entries, "word")} read`), skipped > 0 && ` (${counted(skipped, "row")} left out, as said below)`),
    h("ul.tags", sample.map(([word]) => h("li", word)), entries > sample.length && h("li", "…")),
    notes.filter((note) => /skipped|merged|cut short/.test(note)).map((note) => h("small.faint", withoutCommands(note))));
}
