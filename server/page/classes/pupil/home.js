// What a pupil has to do, and by when.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { DueItem, DueList } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { longDate } from "../../lib/format.js";
import { remember } from "../../lib/storage.js";
import { state } from "../../model/state.js";
import { noteInHistory } from "../../net/routes.js";
import { goToClasswork } from "../../net/seat.js";
import { button, choice } from "../../screens/parts.js";
import { forgetKeysOfThisTab } from "../../model/keyring.js";
import { closeDeskInThisTab } from "../desk/key.js";
import { daysAfter, page, smallButton, waitingOrProblem } from "../parts.js";
import { codeForm } from "../school.js";
import { latest } from "../server.js";
import { noteArrival, notMeButton, signOut } from "./presence.js";

/** A lesson that her teacher opens shows up this soon. */
const DUE_MS = 5000;

/** Whose list has been seen since she signed in. @type {string | null} */
let arrived = null;

/** For a door that has nobody signed in. @returns {void} */
export function forgetArrival() {
  arrived = null;
}

/** @param {string} card @returns {Node} */
export function pupilsHome(card) {
  const due = latest("Due", { Due: card }, DUE_MS);
  const list = due.value;
  const items = list?.items ?? [];
  const isToDo = (/** @type {DueItem} */ item) => item.is_open && (item.is_live || item.score.progress !== "finished");
  const [toDo, done] = [items.filter(isToDo), items.filter((item) => !isToDo(item))];
  return page({ title: list ? t.helloPupil(list.pupil) : t.myWork(), back: signOut, beside: list && notMeButton(list.pupil), look: "due" },
    waitingOrProblem(due),
    due.refusal?.kind === "WrongCard" && h("div.card", codeForm(t.codeOnMyCard())),
    list && [
      h("div.choices", { created: () => arrive(card, list) }, toDo.map((item) => thingToDo(card, item, list.today))),
      !toDo.length && h("p.card.done", t.nothingIsDue()),
      button(t.iHaveFinished(), signOut, { class: !toDo.length && "primary" }),
      done.length > 0 && [h("h2", t.whatIHaveDone()), h("ul.lines.card", done.map((item) => thingDone(card, item)))],
    ]);
}

/** She goes straight into a lesson that is on. @param {string} card @param {DueList} list @returns {void} */
function arrive(card, list) {
  if (arrived === card) return;
  arrived = card;
  noteArrival();
  closeDeskInThisTab();
  forgetKeysOfThisTab();
  remember("class", { code: list.class_code, name: list.class });
  if (state.route?.at === "class-door") state.route.code = list.class_code;
  noteInHistory("replaceState");
  const live = list.items.find((item) => item.is_live && item.is_open);
  if (live) open(card, live);
}

/** @param {string} card @param {DueItem} item @returns {void} */
function open(card, { task }) {
  goToClasswork({ Classwork: { card, task } });
}

/** @param {DueItem} item @param {string} today @returns {string} */
function when({ is_live, due }, today) {
  if (is_live) return t.nowInClass();
  if (!due) return "";
  if (due < today) return t.wasDueOn(longDate(due));
  return due === today ? t.dueToday() : due === daysAfter(today, 1) ? t.dueTomorrow() : t.dueOn(longDate(due));
}

/** @param {string} card @param {DueItem} item @param {string} today @returns {Node} */
function thingToDo(card, item, today) {
  const { task, name, is_test, is_live, words, score } = item;
  const size = score.progress === "begun" ? t.wordsDone(score.done, words) : t.kindAndWords(is_test, words);
  const icon = is_live ? "lesson" : task === "missed" ? "setters" : is_test ? "test" : "homework";
  return choice(icon, name || t.wordsToPractiseTitle(), `${when(item, today)} ${size}`, () => open(card, item), { key: task, class: is_live && "done" });
}

/** @param {string} card @param {DueItem} item @returns {Child} */
function thingDone(card, item) {
  const { task, name, words, score, shows_marks, is_open } = item;
  const result = score.progress !== "finished" ? t.wordsDone(score.done, words) : shows_marks ? t.rightOf(score.right, words) : t.handedIn();
  return h("li", { key: task }, h("div", h("b", h("bdi", name)), " ", h("small", result)), is_open && smallButton(t.practiseAgain(), () => open(card, item)));
}
