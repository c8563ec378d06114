// A host's own list: pasted, dropped or chosen, then checked and mended in its table.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { List, ListSetting, Preview, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { languageName, pageLanguage } from "../lib/languages.js";
import { isLesson, isWatching } from "../model/queries.js";
import { closeDialog, openDialog, state } from "../model/state.js";
import { fetchList, read, readInRoom, upload, useInRoom } from "../net/lists.js";
import { setRule } from "../net/socket.js";
import { button, form, icon, select } from "../screens/parts.js";
import { listTable } from "./table.js";

/** Of a lesson, as in game/src/modes/lesson, which has the last word. */
export const MAX_WORDS = 200;
const ENCODINGS = ["utf-8", "windows-1252", "macintosh", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "koi8-r", "shift_jis", "euc-kr", "gb18030", "utf-16le", "utf-16be"];

/** With the list that is in use, if there is one to show. @param {View} view @param {string} title @returns {void} */
export function openListEditor(view, title) {
  if (!state.list?.rows.length && (isLesson(view) || "HostsList" in view.room.words)) fetchList();
  openDialog(title, () => state.view && roomsListEditor(state.view), { isWide: true });
}

/** @param {View} view @returns {Child} */
export function roomsListEditor(view) {
  // A big screen's host has the room looking over her shoulder.
  const isVeiled = isWatching(view) && !state.showsList;
  const toggle = button(isVeiled ? t.showTheWords() : t.hideTheWords(), () => (state.showsList = !state.showsList), { class: "small" });
  const makeCapitalsCount = isLesson(view) && view.room.rules.capitals === "Auto" ? () => setRule("capitals", "strict") : null;
  const use = () => useInRoom(closeDialog);
  return [
    isWatching(view) && h("div.row.title", h("h3.faint", isVeiled ? t.wordsAreHidden() : t.roomCanSeeWords()), toggle),
    listEditor({ reader: readInRoom, isLesson: isLesson(view), isVeiled, languages: state.server.languages, useLabel: (entries) => t.useTheseWords(entries), use, makeCapitalsCount }),
  ];
}

/** @param {ListSetting} setting @returns {Child} */
export function listEditor(setting) {
  const { list } = state;
  if (list?.question === "WhichSheet") return [h("h3", t.whichSheet()), h("div.menu", list.layout.sheets.map((sheet) => button(sheet, () => read({ sheet })))), another()];
  const problem = list?.error && h("p.problem", { role: "alert" }, list.error);
  if (!list?.rows.length) {
    const mayNeedEncoding = list && (["Binary", "WhichEncoding"].includes(list.question ?? "") || list.options.encoding);
    return [source(setting), problem, list && h("div.fields", { key: "reading" }, sheets(list), mayNeedEncoding && encodings(list))];
  }
  const isTooLong = setting.isLesson && (list.preview?.entries ?? 0) > MAX_WORDS;
  return [
    list.question === "IsItAHeader" ? headerQuestion() : problem,
    h("div.fields", { key: "reading" }, sheets(list), languages(list, setting.languages), !list.isEdited && howToRead(list)),
    listTable(list, { isVeiled: setting.isVeiled, showsAnswers: setting.isLesson }),
    list.preview && outcome(setting, list.preview),
    isTooLong && h("p.problem", { role: "alert" }, t.tooManyWords(list.preview?.entries ?? 0, MAX_WORDS)),
    h("div.row.wrapping.use-list",
      list.preview && !isTooLong && button(setting.useLabel(list.preview.entries), setting.use, { class: "primary" }),
      another()),
  ];
}

/** @returns {Node} */
function another() {
  return button(t.chooseAnotherList(), () => (state.list = null));
}

/** @returns {Child} */
function headerQuestion() {
  return [
    h("p.problem", { role: "alert" }, t.isFirstRowAHeading()),
    h("div.row.wrapping", button(t.itIsAHeading(), () => read({ header: true })), button(t.itIsAWord(), () => read({ header: false }))),
  ];
}

/** Another sheet is another list, so what she chose and changed for this one goes. @param {List} list @returns {Child} */
function sheets(list) {
  const { sheets: names, sheet } = list.layout;
  const choose = (/** @type {string} */ name) => {
    Object.assign(list, { isEdited: false, addedColumns: [] });
    read({ sheet: name, column: null, header: null });
  };
  return names.length > 1 && select(t.sheet(), sheet, names.map((name) => [name, name]), choose);
}

/** @param {List} list @param {string[]} codes @returns {Child} */
function languages(list, codes) {
  const named = codes.map((code) => /** @type {[string, string]} */ ([code, languageName(code)]));
  named.sort(([, a], [, b]) => a.localeCompare(b));
  /** @param {"language" | "hint_language"} which @param {string} label @param {string} unset @returns {Node} */
  const choice = (which, label, unset) => select(label, list.layout[which] ?? "", [["", unset], ...named], (code) => {
    list.layout[which] = code || null;
    // Clues that were taken to be in her own language stay so, whichever she then names for the words.
    read({ hint_language: list.layout.hint_language, [which]: code || null });
  });
  const hasClues = list.rows.some((row) => row.cells[list.layout.columns.hint ?? -1]);
  return [choice("language", t.languageOfWords(), t.workItOut()), hasClues && choice("hint_language", t.languageOfClues(), t.sameLanguage())];
}

/** @param {List} list @returns {Child} */
function howToRead(list) {
  /** @type {[string, string][]} */
  const firstRows = [["", t.workItOut()], ["true", t.isAHeading()], ["false", t.isAWord()]];
  return [
    list.layout.is_cut && select(t.firstRow(), String(list.options.header ?? ""), firstRows, (value) => read({ header: value ? value === "true" : null })),
    !list.layout.sheet && encodings(list),
  ];
}

/** @param {List} list @returns {Node} */
function encodings(list) {
  const [chosen, used] = [list.options.encoding, list.preview?.encoding];
  const named = ENCODINGS.map((name) => /** @type {[string, string]} */ ([name, name]));
  return select(t.encoding(), chosen ?? "", [["", used && !chosen ? t.workedOut(used) : t.workItOut()], ...named], (value) => read({ encoding: value || null }));
}

/** @param {ListSetting} setting @returns {Child} */
function source({ reader, isVeiled }) {
  const take = (/** @type {FileList | null | undefined} */ files) => files?.[0] && upload(files[0], reader);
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
    form("stack", ({ words }) => (upload(new Blob([words]), reader), false),
      h("label.field", h("span", t.pasteWords()), h("textarea", { name: "words", dir: "auto", class: isVeiled && "veiled", rows: 4, spellcheck: "false", required: true, placeholder: t.listExample() })),
      h("button", t.readTheList())));
}

/** Latin letters do not tell which voice is wanted. In English that matters only for a word without a clue.
 * @param {List} list @returns {Child} */
function languageNote({ rows, options, layout: { columns, language } }) {
  const isSaid = (/** @type {string[]} */ cells) => (pageLanguage() !== "en" || !cells[columns.hint ?? -1]) && /[a-z]/i.test(cells[columns.word ?? -1] ?? "");
  const isAssumed = !options.language && (!language || (language === pageLanguage() && language !== "en"));
  return isAssumed && rows.some(({ isUsed, cells }) => isUsed && isSaid(cells)) && h("small", t.takenToBeIn(languageName(language ?? "en")));
}

/** @param {ListSetting} setting @param {Preview} preview @returns {Node} */
function outcome({ isLesson, isVeiled, makeCapitalsCount }, { entries, remarks, has_capitals_as_typed }) {
  const leftOut = state.list?.rows.filter((row) => !row.isHeader && (row.leftOut || !row.isUsed)).length ?? 0;
  return h("div.stack.read", { role: "status" },
    h("p", h("b", t.wordsRead(entries)), leftOut > 0 && [" ", t.rowsLeftOut(leftOut)]),
    !isVeiled && remarks.map((remark) => h("small", t.listRemark(remark))),
    isLesson && state.list && languageNote(state.list),
    has_capitals_as_typed && isLesson && makeCapitalsCount !== null && h("div.row.wrapping", h("small", t.capitalsAsTyped()), makeCapitalsCount && button(t.capitalsCount(), makeCapitalsCount, { class: "small" })));
}
