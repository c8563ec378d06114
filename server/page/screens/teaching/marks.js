// The marks of a lesson or homework: a pupil in each row and a word in each column.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { MarksGrid } from "../../model/types.js" */
/** @import { state } from "../../model/state.js" */
import { h } from "../../lib/dom.js";
import { longDate } from "../../lib/format.js";
import { saveSpreadsheet } from "../../lib/sharing.js";
import { forgetKey, keptKeys } from "../../model/keyring.js";
import { toast } from "../../model/state.js";
import { askForMarks, changeHomework, marksLink, showMarks } from "../../net/marks.js";
import { linkTo } from "../hosting/invitation.js";
import { button, confirmFirst, copyButton, iconButton, takeFocus } from "../parts.js";
import { figures } from "../records.js";

const PROGRESS = { NotBegun: "Not begun", Begun: "Not finished", Finished: "Finished" };
/** With more words, the headings stand upright to save room. */
const MOST_LEVEL_HEADINGS = 8;
const LEGEND = [["✓", "right first time"], ["2", "solved, after so many mistakes"], ["✗", "not solved"], ["·", "not done"]];
/** @type {Record<string, string>} */
const KINDS = { "✓": "right", "✗": "wrong", "·": "" };

/** @param {NonNullable<typeof state.marks>} marks @returns {Node} */
export function marks({ key, grid, csv, error }) {
  const title = !grid ? "Marks" : grid.about.code ? `Homework ${grid.about.code}` : `Lesson of ${longDate(grid.about.set)}`;
  const isKept = keptKeys().some((kept) => kept.key === key);
  return h("main.page.marks", { tabindex: -1, created: takeFocus },
    h("div.row.title", iconButton("back", "Back", () => showMarks(null)), h("h1", title)),
    !grid && h("p", { class: error && "problem" }, error ?? "Fetching the marks…"),
    grid && [summary(grid), actions(key, grid, csv ?? ""), table(grid), spellings(grid), management(grid)],
    isKept && button("Forget the key in this browser", () => (forgetKey(key), toast("Only your link opens these marks now.")), { class: "quiet" }));
}

/** @param {MarksGrid} grid @returns {Child} */
function summary({ about, pupils, hardest }) {
  const dates = [about.due && `Due ${longDate(about.due)}.`, about.is_closed && "Closed to pupils.", `Kept until ${longDate(about.expires)}.`];
  return [
    h("p.faint", dates.filter(Boolean).join(" ")),
    figures(Object.entries(PROGRESS).reverse().map(([progress, name]) => [name, pupils.filter((pupil) => pupil.progress === progress).length])),
    hardest && h("p", h("b", "Hardest words: "), hardest),
  ];
}

/** @param {string} key @param {MarksGrid} grid @param {string} csv @returns {Node} */
function actions(key, { about }, csv) {
  return h("div.row.wrapping",
    button("Download as a spreadsheet", () => saveSpreadsheet(csv, `wordrace marks ${about.code || "lesson"} ${about.set}`), { class: "primary" }),
    button("Refresh", askForMarks), copyButton("Copy my link", marksLink(key)), about.code && copyButton("Copy the pupils' link", linkTo(about.code)));
}

/** @param {MarksGrid} grid @returns {Child} */
function table({ about, pupils, words }) {
  if (!pupils.length) return h("p.card", "Nobody has opened it yet.");
  /** @param {MarksGrid["pupils"][number]} pupil @returns {Node} */
  const row = ({ name, progress, is_late, right, cells }) => h("tr",
    h("th", { scope: "row" }, h("bdi", name), " ", h("small", PROGRESS[progress], is_late && ", late")), h("td", h("b", right)),
    cells.map(([symbol, text]) => h("td", { class: KINDS[symbol] ?? "nearly", title: text }, h("span", { "aria-hidden": true }, symbol, text.endsWith("(then right)") && h("sup", "✓")), h("span.unseen", text || "not done"))));
  return [
    h("div.scrolling.card", { tabindex: 0, role: "group", "aria-label": "Marks by pupil and word" }, h("table.grid",
      h("thead", h("tr", h("th", { scope: "col" }, "Pupil"), ["Right", ...about.words].map((word) => h("th", { scope: "col" }, h("span", { class: about.words.length > MOST_LEVEL_HEADINGS && "upright" }, word))))),
      h("tbody", pupils.map(row)),
      h("tfoot", h("tr", h("th", { scope: "row" }, "Right first time"), h("td"), words.map(([right]) => h("td", right)))))),
    h("ul.legend.grid", LEGEND.map(([symbol, meaning]) => h("li", h("b", { class: KINDS[symbol] ?? "nearly" }, symbol), meaning)),
      h("li", h("b.wrong", "✗", h("sup", "✓")), "missed, then right when it came again")),
  ];
}

/** @param {MarksGrid} grid @returns {Child} */
function spellings({ about, words }) {
  const typed = words.flatMap(([, , wrong], index) => (wrong ? [h("div", h("dt", about.words[index]), h("dd", wrong))] : []));
  return typed.length > 0 && h("section.card.stack", { "aria-labelledby": "typed" }, h("h2", { id: "typed" }, "What pupils typed"), h("dl.spellings", typed));
}

/** @param {MarksGrid} grid @returns {Node} */
function management({ about: { code, is_closed } }) {
  const remove = () => confirmFirst("Delete it, with its marks?", "This cannot be undone.", "Delete", () => changeHomework("delete"));
  return h("div.row.wrapping",
    code && button(is_closed ? "Reopen the homework" : "Close the homework", () => changeHomework(is_closed ? "reopen" : "close")),
    button("Delete", remove, { class: "danger" }));
}
