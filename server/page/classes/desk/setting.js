// Setting work: a list, for whom, how, and when.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { ClassSummary, Desk, Id, RouteAt } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { state, toast } from "../../model/state.js";
import { show } from "../../net/routes.js";
import { valueName } from "../../screens/hosting/rules.js";
import { button, checkBox, choice, field, form, select } from "../../screens/parts.js";
import { daysAfter, page, section, waitingOrProblem } from "../parts.js";
import { act } from "../server.js";
import { isUnsure, store, theDesk } from "./key.js";
import { MAX_NAME } from "./new-class.js";

/** A lesson's, with the usual value first. The server has the last word. @type {Record<string, string[]>} */
const RULES = {
  ask: ["clue", "voice", "both"],
  order: ["list", "shuffled"],
  accents: ["strict", "fold"],
  capitals: ["auto", "strict", "fold"],
  pace: ["own", "together"],
  "round-time": ["0", "30s", "1m", "2m", "5m"],
};

/** `pupils` has each chosen class, with its chosen pupils unless it is for all.
 * @typedef {{ route: unknown, list: Id, pupils: Map<Id, Id[] | null>, isLive: boolean, due?: string, rules: Record<string, string> }} Draft */
/** @type {Draft | null} */
let draft = null;

/** @param {RouteAt<"setting">} route @returns {Node} */
export function settingScreen(route) {
  const desk = theDesk();
  return page({ title: t.setWork(), back: route.class ? { at: "class", class: route.class, tab: "work" } : { at: "desk" }, look: "start-of-desk" },
    waitingOrProblem(desk), desk.value && choices(route, desk.value));
}

/** @param {RouteAt<"setting">} route @param {Desk} desk @returns {Child} */
function choices(route, { classes, lists }) {
  const addList = () => show({ at: "list", place: { New: { name: "" } }, back: { at: "setting", class: route.class, keepsChoices: true } });
  if (!lists.length) return section(t.firstYourList(), null, h("p", t.noListsYet()), button(t.addAList(), addList, { class: "primary" }));
  const first = route.class ?? (classes.length === 1 ? classes[0].id : null);
  if (draft && draft.route !== route && route.keepsChoices) Object.assign(draft, { route, list: route.list ?? draft.list });
  if (draft?.route !== route) draft = { route, list: route.list ?? lists[0].id, pupils: new Map(first ? [[first, null]] : []), isLive: false, rules: { kind: "practice" } };
  const now = draft;
  const list = lists.find(({ id }) => id === now.list) ?? lists[0];
  const today = (classes.find(({ id }) => now.pupils.has(id)) ?? classes[0])?.today;
  const oninput = (/** @type {any} */ event) => (now.due = event.target.value);
  return form("stack", ({ name, due }) => set(now, list.id, name, due),
    section(t.words(), button(t.addAList(), addList, { class: "small" }),
      h("div.fields",
        select(t.theList(), list.id, lists.map(({ id, name }) => [id, name]), (id) => (now.list = id)),
        field(t.pupilsSeeItAs(), { key: list.id, name: "name", value: list.name, maxlength: MAX_NAME, required: true }))),
    section(t.forWhom(), null, classes.map((one) => classChoice(now, one))),
    section(t.howItIsPlayed(), null, kinds(now),
      h("details", h("summary", t.moreRules()), h("div.fields", Object.keys(RULES).filter((rule) => rule !== "pace" || now.isLive).map((rule) => ruleField(now, rule))))),
    section(t.whenItIsDone(), null, times(now),
      !now.isLive && today && h("div.fields", field(t.dueDateOptional(), { type: "date", name: "due", min: today, value: now.due ?? daysAfter(today, 7), oninput })),
      now.rules.kind === "test" && h("small", now.isLive ? t.liveTestAbout() : t.testAtHomeAbout())),
    h("button.primary.large", now.isLive ? t.getTheLessonReady() : t.setAsHomework()));
}

/** @param {Draft} now @param {ClassSummary} summary @returns {Node} */
function classChoice({ pupils: chosen }, { id, name, pupils }) {
  const some = chosen.get(id);
  /** @param {[Id, string]} pupil @returns {Node} */
  const pupilBox = ([pupil, pupilsName]) => checkBox(pupilsName, Boolean(some?.includes(pupil)), (isOn) => {
    const others = chosen.get(id)?.filter((other) => other !== pupil) ?? [];
    chosen.set(id, isOn ? [...others, pupil] : others);
  });
  return h("div.stack", { key: id, role: "group", "aria-label": name },
    h("div.row.wrapping.for-class",
      checkBox(name, chosen.has(id), (isOn) => (isOn ? chosen.set(id, null) : chosen.delete(id))),
      chosen.has(id) && checkBox(t.onlySomePupils(), Boolean(some), (isOn) => chosen.set(id, isOn ? [] : null))),
    some && h("div.some-pupils", pupils.map(pupilBox)));
}

/** @param {Draft} now @returns {Child} */
function kinds(now) {
  const isTest = now.rules.kind === "test";
  return h("div.modes",
    choice("setters", t.practice(), t.practiceAbout(), () => (now.rules.kind = "practice"), { "aria-pressed": !isTest }),
    choice("test", t.aTest(), t.testAbout(), () => (now.rules.kind = "test"), { "aria-pressed": isTest }));
}

/** @param {Draft} now @returns {Child} */
function times(now) {
  return h("div.modes",
    choice("homework", t.homework(), t.dueWorkAbout(), () => (now.isLive = false), { "aria-pressed": !now.isLive }),
    choice("lesson", t.liveInClass(), t.liveAbout(), () => (now.isLive = true), { "aria-pressed": now.isLive }));
}

/** @param {Draft} now @param {string} rule @returns {Node} */
function ruleField({ rules }, rule) {
  return select(t.ruleName(rule), rules[rule] ?? RULES[rule][0], RULES[rule].map((value) => [value, valueName(rule, value)]), (value) => (rules[rule] = value));
}

/** @param {Draft} now @param {Id} list @param {string} name @param {string | undefined} due @returns {false} */
function set({ pupils, rules, isLive }, list, name, due) {
  const classes = [...pupils];
  if (!classes.length || classes.some(([, some]) => some?.length === 0)) {
    toast(classes.length ? t.chooseAPupil() : t.chooseAClass(), "bad");
    return false;
  }
  const applying = Object.entries(rules).filter(([rule]) => rule !== "pace" || isLive);
  const showWork = () => ((draft = null), show({ at: "class", class: classes[0][0], tab: "work" }, "replaceState"));
  return act(async () => {
    try {
      await store({ Change: { SetWork: { list, name, classes, rules: applying, is_live: isLive, due: due || null } } });
    } catch (error) {
      if (!isUnsure(error)) throw error;
      // There she sees whether it is set, and does not set it twice.
      showWork();
      return void (state.notice = t.mayNotBeSaved());
    }
    showWork();
    toast(isLive ? t.lessonIsReady() : t.workIsSet(classes.length), "good");
  });
}
