// Adding a list to her desk, editing one, or correcting the words of work that is out.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { List, ListPlace, ListReader, Message, RouteAt } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { untagged } from "../../model/apply.js";
import { newList, takeTable } from "../../model/list.js";
import { redraw, state, toast } from "../../model/state.js";
import { listWasFetched, listWasRead, listWasRefused, onceRead } from "../../net/lists.js";
import { show } from "../../net/routes.js";
import { button, checkBox, confirmFirst, field } from "../../screens/parts.js";
import { listEditor } from "../../teaching/list.js";
import { page } from "../parts.js";
import { Refusal, about, act, ask } from "../server.js";
import { store, theDesk, withKey } from "./key.js";
import { MAX_NAME } from "./new-class.js";

/** Fills a list's table from the server's messages. Returns the last, which says how the reading went.
 * @param {List} list @param {string[]} texts @returns {Message | undefined} */
export function takeMessages(list, texts) {
  const messages = texts.map((text) => /** @type {Message} */ (untagged(JSON.parse(text))));
  messages.forEach(([name, content]) => name === "ListTable" && takeTable(list, ...content));
  return messages.at(-1);
}

/** @type {ListReader} */
export function readAtDesk(list, bytes, options) {
  /** @param {Message | undefined} outcome @returns {void} */
  const settle = (outcome) => {
    if (state.list !== list) return;
    if (outcome?.[0] === "Preview") listWasRead(list, outcome[1]);
    if (outcome?.[0] === "Refused") listWasRefused(list, ...outcome[1]);
    redraw();
  };
  /** @param {Refusal} refusal @returns {void} */
  const failed = ({ kind, message }) => {
    if (kind === "NoAnswer") toast(message, "bad");
    settle(["Refused", [kind, message]]);
  };
  void ask("List", withKey({ ReadList: options }), bytes).then((texts) => settle(takeMessages(list, texts)), failed);
  return true;
}

/** The list as it was stored when she opened it. */
let opened = "";

/** @param {RouteAt<"list">} route @returns {Promise<void>} */
async function fetchList(route) {
  state.notice = "";
  const list = (state.list = { ...newList(readAtDesk), isInUse: true, isBusy: true });
  try {
    const messages = await ask("List", withKey({ ShowList: route.place }));
    takeMessages(list, messages);
    opened = messages.join();
    if (state.list === list) listWasFetched(list);
  } catch (refusal) {
    if (state.route === route) state.notice = /** @type {Error} */ (refusal).message;
  }
  redraw();
}

/** @param {RouteAt<"list">} route @returns {Node} */
export function listScreen(route) {
  const { place } = route;
  const title = "New" in place ? t.addAList() : "List" in place ? t.editTheList() : t.correctTheWords();
  const isFetching = state.list?.isInUse && !state.list.rows.length;
  const use = () => onceRead(() => save(route, false));
  return page({ title, back: route.back, key: "list", created: () => "New" in place || void fetchList(route) },
    h("div.card.stack", naming(place),
      isFetching ? (state.notice ? button(t.askAgain(), () => void fetchList(route)) : h("p.faint", t.oneMoment())) : [
        !state.list?.rows.length && h("p.faint", t.listAbout()),
        listEditor({ reader: readAtDesk, isLesson: true, isVeiled: false, languages: about()?.languages ?? [], useLabel: (entries) => t.saveTheseWords(entries), use }),
      ]));
}

/** @param {ListPlace} place which takes what she types and ticks @returns {Child} */
function naming(place) {
  if ("Assignment" in place) return h("p", t.correctingAbout());
  const named = "New" in place ? place.New : place.List;
  /** @param {any} event @returns {void} */
  const oninput = (event) => {
    named.name = event.target.value;
    if (state.list?.rows.length) state.list.isInUse = false;
  };
  const kept = "List" in place ? place.List : null;
  const out = (kept && theDesk().value?.lists.find(({ id }) => id === kept.id)?.out) ?? 0;
  return [
    h("div.fields", field(t.nameOfTheList(), { id: "list-name", value: named.name, maxlength: MAX_NAME, placeholder: t.listNameExample(), oninput, "data-first": !kept })),
    kept && out > 0 && checkBox(t.alsoCorrectWorkOut(out), kept.corrects, (isOn) => (kept.corrects = isOn)),
  ];
}

/** @param {RouteAt<"list">} route @param {boolean} drops_marks @returns {void} */
function save(route, drops_marks) {
  const [{ list }, { place, back }] = [state, route];
  if (!list?.lastRead || state.route !== route) return;
  const { bytes, options } = list.lastRead;
  act(async () => {
    const stored = "New" in place ? opened : (await ask("List", withKey({ ShowList: place }))).join();
    if (stored !== opened) return confirmFirst(t.listHasChanged(), t.savingUndoesThat(), t.saveAllTheSame(), () => ((opened = stored), save(route, drops_marks)));
    try {
      const [id] = await store({ SaveList: { place, options, drops_marks } }, bytes);
      toast("Assignment" in place ? t.wordsAreCorrected() : t.listIsSaved(), "good");
      if (state.route !== route) return;
      state.list = null;
      show(back.at === "setting" ? { ...back, list: id } : back, "replaceState");
    } catch (error) {
      if (error instanceof Refusal && error.kind === "NameIsMissing") document.getElementById("list-name")?.focus();
      if (!(error instanceof Refusal) || error.kind !== "WordsHaveMarks") throw error;
      confirmFirst(t.askToChangeMarks(), error.message, t.saveAllTheSame(), () => save(route, true));
    }
  });
}
