// The marks of a lesson or homework: a pupil in each row and a word in each column.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { MarksGrid } from "../model/types.js" */
/** @import { state } from "../model/state.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { longDate } from "../lib/format.js";
import { saveSpreadsheet } from "../lib/sharing.js";
import { forgetKey, keptKeys } from "../model/keyring.js";
import { toast } from "../model/state.js";
import { askForMarks, changeHomework, marksLink, showMarks } from "../net/marks.js";
import { linkTo } from "../screens/hosting/invitation.js";
import { button, confirmFirst, copyButton, iconButton, takeFocus } from "../screens/parts.js";
import { figures } from "../screens/records.js";

const PROGRESS = { NotBegun: t.notBegun(), Begun: t.notFinished(), Finished: t.finished() };
/** With more words, the headings stand upright to save room. */
const MOST_LEVEL_HEADINGS = 8;
const LEGEND = [["✓", t.legendRight()], ["✓*", t.legendSeen()], ["?", t.legendHelped()], ["2", t.legendMistakes()], ["✗", t.legendNotSolved()], ["·", t.legendNotDone()]];
/** @type {Record<string, string>} */
const KINDS = { "✓": "right", "✓*": "right", "✗": "wrong", "·": "" };

/** @param {NonNullable<typeof state.marks>} marks @returns {Node} */
export function marks({ key, grid, csv, error }) {
  const title = !grid ? t.marks() : grid.about.code ? t.homeworkCalled(grid.about.code) : t.lessonOf(longDate(grid.about.set));
  const isKept = keptKeys().some((kept) => kept.key === key);
  return h("main.page.marks", { tabindex: -1, created: takeFocus },
    h("div.row.title", iconButton("back", t.back(), () => showMarks(null)), h("h1", title)),
    !grid && h("p", { class: error && "problem" }, error ?? t.fetchingTheMarks()),
    grid && [summary(grid), actions(key, grid, csv ?? ""), table(grid), spellings(grid), management(grid)],
    isKept && button(t.forgetKey(), () => (forgetKey(key), toast(t.keyForgotten())), { class: "quiet" }));
}

/** @param {MarksGrid} grid @returns {Child} */
function summary({ about, pupils, hardest }) {
  const dates = [about.is_test && t.itWasATest(),about.due && t.dueOn(longDate(about.due)), about.is_closed && t.closedToPupils(), t.keptUntil(longDate(about.expires))];
  return [
    h("p.faint", dates.filter(Boolean).join(" ")),
    figures(Object.entries(PROGRESS).reverse().map(([progress, name]) => [name, pupils.filter((pupil) => pupil.progress === progress).length])),
    hardest && h("p", h("b", t.hardestWords()), " ", hardest),
  ];
}

/** @param {string} key @param {MarksGrid} grid @param {string} csv @returns {Node} */
function actions(key, { about }, csv) {
  return h("div.row.wrapping",
    button(t.downloadAsASpreadsheet(), () => saveSpreadsheet(csv, about.code ? t.homeworkFileName(about.code, about.set) : t.lessonFileName(about.set)), { class: "primary" }),
    button(t.refresh(), askForMarks), copyButton(t.copyMyLink(), marksLink(key)), about.code && copyButton(t.copyThePupilsLink(), linkTo(about.code)));
}

/** @param {MarksGrid} grid @returns {Child} */
function table({ about, pupils, words }) {
  if (!pupils.length) return h("p.card", t.nobodyHasBegun());
  /** @param {MarksGrid["pupils"][number]} pupil @returns {Node} */
  const row = ({ name, progress, is_late, right, cells }) => h("tr",
    h("th", { scope: "row" }, h("bdi", name), " ", h("small", is_late ? t.progressLate(PROGRESS[progress]) : PROGRESS[progress])), h("td", h("b", right)),
    cells.map(([symbol, text, wasRightAgain]) => h("td", { class: KINDS[symbol] ?? "nearly", title: text }, h("span", { "aria-hidden": true }, symbol, wasRightAgain && h("sup", "✓")), h("span.unseen", text || t.legendNotDone()))));
  return [
    h("div.scrolling.card", { tabindex: 0, role: "group", "aria-label": t.marksByPupilAndWord() }, h("table.grid",
      h("thead", h("tr", h("th", { scope: "col" }, t.pupil()), [t.right(), ...about.words].map((word) => h("th", { scope: "col" }, h("span", { class: about.words.length > MOST_LEVEL_HEADINGS && "upright" }, word))))),
      h("tbody", pupils.map(row)),
      h("tfoot", h("tr", h("th", { scope: "row" }, t.rightFirstTime()), h("td"), words.map(([right]) => h("td", right)))))),
    h("ul.legend.grid", LEGEND.filter(([symbol]) => !about.is_test || symbol in KINDS).map(([symbol, meaning]) => h("li", h("b", { class: KINDS[symbol] ?? "nearly" }, symbol), meaning)),
      !about.is_test && h("li", h("b.wrong", "✗", h("sup", "✓")), t.legendRightAgain())),
  ];
}

/** @param {MarksGrid} grid @returns {Child} */
function spellings({ about, words }) {
  const typed = words.flatMap(([, , wrong], index) => (wrong ? [h("div", { translate: "no" }, h("dt", h("bdi", about.words[index])), h("dd", h("bdi", wrong)))] : []));
  return typed.length > 0 && h("section.card.stack", { "aria-labelledby": "typed" }, h("h2", { id: "typed" }, t.whatPupilsTyped()), h("dl.spellings", typed));
}

/** @param {MarksGrid} grid @returns {Node} */
function management({ about: { code, is_closed } }) {
  const remove = () => confirmFirst(t.askToDelete(), t.thisCannotBeUndone(), t.delete(), () => changeHomework("delete"));
  return h("div.row.wrapping",
    code && button(is_closed ? t.reopenTheHomework() : t.closeTheHomework(), () => changeHomework(is_closed ? "reopen" : "close")),
    button(t.delete(), remove, { class: "danger" }));
}
