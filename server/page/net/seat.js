// Taking a seat, keeping it over reloads, drops and the Back button, and leaving it.
//
// The visit is kept in the history entry, which works with storage blocked. A duplicated tab gets a
// copy of that, so a tab asks the others before it takes a seat back. A class's work is the exception:
// a pupil's visit is kept nowhere, and a teacher's only for this tab.

/** @import { Identity, Target, View, Visit } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { localDate } from "../lib/format.js";
import { identityOf, openChannel, recall, remember } from "../lib/storage.js";
import { hush } from "../lib/voice.js";
import { untagged } from "../model/apply.js";
import { roomCode } from "../model/queries.js";
import { LONG_TOAST_MS, forgetRoom, redraw, state, toast } from "../model/state.js";
import { isChallengeCode, isHomeworkCode, linkedCode, linkedText } from "./codes.js";
import { noteInHistory } from "./routes.js";
import { confidentially, connect, send, sendHost, sendLanguages, setRule } from "./socket.js";

const ANSWER_MS = 200;
const tabs = openChannel("seats");

/** Whether a seat has been asked for, and the answer is still due. */
let isEntering = false;
/** Runs while another tab may yet say that it has the seat. @type {number | null} */
let tabsTimer = null;

/** Why the seat that is being asked for is not the one from before. */
let whyNewSeat = "";

/** The daily word changes at the player's midnight, not at the server's. @returns {Target} */
export function todaysWord() {
  return { Daily: { date: localDate() } };
}

/** Whether this browser was last that room's big screen. @param {string | null} code @returns {boolean} */
export function wasWatching(code) {
  return code !== null && recall("watched room")?.code === code;
}

/** Another seat of this browser's says nothing about the big screen's. @param {View} view @returns {void} */
function noteWatching(view) {
  const seat = { code: roomCode(view), id: view.me.standing.who.id };
  if (state.visit?.watch) remember("watched room", seat);
  else if (JSON.stringify(recall("watched room")) === JSON.stringify(seat)) remember("watched room", null);
}

/** The address of this page as others reach it. @returns {string} */
export function pageAddress() {
  const { web } = state.server;
  return web && "Url" in web ? web.Url : state.sharedAddress ?? location.origin + location.pathname;
}

/** @param {Visit | null} visit @returns {void} */
export function setVisit(visit) {
  state.visit = visit;
  remember("seat", visit?.cameFrom?.at === "class-door" ? null : visit, "sessionStorage");
  // An entry of its own, so that Back does not leave the page.
  noteInHistory(visit && !history.state?.visit ? "pushState" : "replaceState");
}

/** @returns {Partial<Visit> | null} */
export function keptInHistory() {
  return !state.visit?.token ? null : state.visit.cameFrom ? {} : state.visit;
}

/** @returns {string | null} */
export function codeInAddress() {
  const { place, cameFrom } = state.visit ?? {};
  if (cameFrom?.at === "class-door") return cameFrom.code;
  return typeof place === "object" && "Code" in place ? place.Code : null;
}

/** Takes up the visit that this tab had, unless another tab has it. @returns {void} */
export function restoreVisit() {
  tabs?.addEventListener("message", ({ data }) => {
    if (data.wanted && data.wanted === state.visit?.token && state.view) tabs.postMessage({ taken: data.wanted });
    if (data.taken && data.taken === state.visit?.token && !state.view) {
      stopWaitingForTabs();
      state.isElsewhere = true;
      redraw();
    }
  });
  /** @type {Visit | null} */
  const visit = history.state?.visit?.token ? history.state.visit : recall("seat", "sessionStorage");
  const isForAnotherRoom = linkedText() !== null && JSON.stringify(visit?.place) !== JSON.stringify({ Code: linkedCode() });
  if (!visit?.token || isForAnotherRoom || state.route?.at === "class-door" || (state.route && visit.cameFrom)) return;
  setVisit(visit);
  tabs?.postMessage({ wanted: visit.token });
  tabsTimer = setTimeout(() => {
    stopWaitingForTabs();
    enter();
  }, ANSWER_MS);
}

/** @returns {void} */
function stopWaitingForTabs() {
  if (tabsTimer !== null) clearTimeout(tabsTimer);
  tabsTimer = null;
}

/** @param {string} name @param {Target} place @param {Partial<Visit>} more @returns {void} */
export function go(name, place, more = {}) {
  if (isEntering && state.link === "open") return;
  remember("name", name);
  Object.assign(state, { notice: "", isElsewhere: false });
  state.visit = { name, identity: identityOf(name), place, watch: false, ...more };
  enter();
}

/** The card or the key in `place` says who she is. @param {Target} place @returns {void} */
export function goToClasswork(place) {
  if ((isEntering && state.link === "open") || !state.route) return;
  const identity = /** @type {Identity} */ (Array(16).fill(0));
  state.visit = { name: t.teacher(), identity, place, watch: false, cameFrom: state.route };
  Object.assign(state, { notice: "", isElsewhere: false });
  enter();
}

/** @returns {void} */
export function enter() {
  if (!state.visit || state.isElsewhere || tabsTimer !== null) return;
  const { name, identity, place, watch, token, personalCode } = state.visit;
  isEntering = true;
  if (!token && untagged(place)[0] === "Daily") state.visit.place = todaysWord();
  const code = typeof place === "object" && "Code" in place ? place.Code : "";
  const target = personalCode && code ? { Homework: { code, personal_code: personalCode } } : state.visit.place;
  // Another tab may have chosen other words.
  const ask = () => (sendLanguages(), send({ Enter: { name, identity, target, watch } }));
  if (token && !personalCode) send({ Resume: token });
  else if (isHomeworkCode(code) || personalCode || untagged(place)[0] === "CreateAsStaff") confidentially(ask);
  else ask();
}

/** @param {View} view @param {string} token @returns {void} */
export function seated(view, token) {
  if (!state.visit) return;
  const { place, purpose, cameFrom } = state.visit;
  if (cameFrom) {
    [isEntering, whyNewSeat, state.route] = [false, "", null];
    return setVisit({ ...state.visit, token });
  }
  const code = roomCode(view) ?? view.stage.lesson?.homework?.code;
  if (untagged(place)[0].startsWith("Create") && purpose === "lesson") setRule("mode", "lesson");
  if (purpose === "bots" && !state.visit.token && view.standings.players === 1) {
    sendHost({ AddBot: "Easy" });
    sendHost({ AddBot: "Medium" });
  }
  const { name } = view.me.standing.who;
  if (view.stage.lesson?.homework && !state.visit.token && name !== state.visit.name && name.startsWith(state.visit.name)) {
    toast(t.nameHasBegun(name, state.visit.name), "info", LONG_TOAST_MS);
  }
  if (whyNewSeat && !view.stage.daily && !view.stage.challenge && !view.stage.lesson?.homework) toast(whyNewSeat, "bad", LONG_TOAST_MS);
  noteWatching(view);
  [isEntering, state.choosesPurpose, whyNewSeat] = [false, false, ""];
  setVisit({ ...state.visit, token, place: code ? { Code: code } : place, personalCode: undefined });
  if (view.stage.daily?.is_over && isOfAnEarlierDay()) playTodaysWord();
}

/** Whether this device's date has changed since it asked for the daily word. @returns {boolean} */
export function isOfAnEarlierDay() {
  const place = state.visit?.place;
  return typeof place === "object" && "Daily" in place && place.Daily.date !== localDate();
}

/** From an earlier day's. @returns {void} */
export function playTodaysWord() {
  startAgain(todaysWord());
}

/** Leaves, and enters anew under the same name. @param {Target | undefined} place @returns {void} */
export function startAgain(place = state.visit?.place) {
  const name = state.visit?.name ?? "";
  leave();
  if (place) go(name, place);
}

/** A spectator becomes a player. @returns {void} */
export function takeSeat() {
  const done = () => {
    if (state.visit) setVisit({ ...state.visit, watch: false });
    if (state.view) noteWatching(state.view);
  };
  send("TakeSeat", { done });
}

/** Returns whether the refusal was of a seat. @param {string} kind @param {string} sentence @returns {boolean} */
export function turnedAway(kind, sentence) {
  if (!isEntering || !state.visit) return false;
  if (state.view && state.visit.personalCode) {
    // The seat that she has stays hers.
    state.visit.personalCode = undefined;
    toast(sentence, "bad");
    connect();
    return true;
  }
  const hadSeat = Boolean(state.visit.token);
  const place = state.visit.place;
  const wasHosted = state.view ? roomCode(state.view) && !state.visit.cameFrom : typeof place === "object" && "Code" in place && !isHomeworkCode(place.Code) && !isChallengeCode(place.Code);
  if (hadSeat && (kind === "SeatGone" || (kind === "Restarted" && !wasHosted))) {
    state.visit.token = undefined;
    whyNewSeat = kind === "SeatGone" ? t.seatExpired() : sentence;
    enter();
  } else showEntrance(whyNewSeat && kind === "WrongCode" ? t.roomHasClosed() : sentence);
  return true;
}

/** @param {string} notice @param {boolean} keepsLink for somebody who may be let back @returns {void} */
export function showEntrance(notice, keepsLink = false) {
  const address = location.href;
  if (state.visit?.cameFrom) state.route = { ...state.visit.cameFrom };
  // Somebody who was refused at the door keeps the link that they came by.
  if (state.view || state.visit?.token) setVisit(null);
  if (keepsLink) history.replaceState(history.state, "", address);
  forgetRoom();
  hush();
  Object.assign(state, { visit: null, notice, isElsewhere: false });
  [isEntering, whyNewSeat] = [false, ""];
  stopWaitingForTabs();
  redraw();
}

/** @returns {void} */
export function leave() {
  send("Leave");
  showEntrance("");
  connect();
}

/** For a seat that is in use elsewhere: takes it, or takes another beside it.
 * @param {boolean} takesOver @returns {void} */
export function playHere(takesOver) {
  if (state.visit && (!takesOver || state.visit.cameFrom)) state.visit.token = undefined;
  state.isElsewhere = false;
  connect();
}
