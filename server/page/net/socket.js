// The WebSocket, opened again whenever it drops.

/** @import { HostCommand, Message, Request } from "../model/types.js" */
/** @import { Outcomes } from "./requests.js" */
import { t } from "../lib/catalogue.js";
import { wordsLanguage } from "../lib/languages.js";
import { untagged } from "../model/apply.js";
import { isLesson } from "../model/queries.js";
import { LONG_TOAST_MS, redraw, state, toast } from "../model/state.js";
import { answered, answeredByWelcome, awaitAnswer, giveUpOnAnswers, isAnswerUrgent, isUnanswered, notePick } from "./requests.js";

/** The server says something at least every 15 seconds. */
const DEAD_AFTER_MS = 40_000;
/** Without an answer to a move for so long, the page asks what needs no room, then tells its player, then reconnects. */
const [PROBE_MS, SILENT_MS, GIVE_UP_MS] = [1000, 2200, 4500];
/** Where players take turns, one who only waits can lose theirs to a silent link. So there the page asks after this long. */
const QUIET_MS = 4000;
/** The page sends these by itself, and again on each new connection. */
const ROUTINE = ["Pong", "Locale", "Rooms", "Enter", "Resume", "Leave"];
/** Nothing answers these, or a welcome does. */
const UNANSWERED = ["Pong", "Enter", "Resume", "Leave"];
/** These may wait for a disk, or behind a list on its way. */
const SLOW = ["Top", "Stats", "StatsOf", "ReadList", "Start", "Assign"];
/** All that a server of another release says. */
const RELOAD = '["Reload",null]';
const VERSION = document.querySelector("meta[name=version]")?.getAttribute("content");
/** Whether this page's connection crosses the internet in clear, so that keys and marks are refused. */
export const IS_EXPOSED = location.protocol !== "https:" && document.querySelector("meta[name=exposed]")?.getAttribute("content") === "true";
export const IS_SCHOOL = document.querySelector("meta[name=school]")?.getAttribute("content") === "true";

/** @type {WebSocket | null} */
let socket = null;
let [timer, quietTimer, failures] = [0, 0, 0];
/** They run while an urgent answer is due. @type {number[]} */
let answerTimers = [];
/** @type {{ opened: () => void, received: (message: Message) => void }} */
let listener;

/** @param {typeof listener} given @returns {void} */
export function start(given) {
  listener = given;
  connect();
  addEventListener("offline", () => probe());
  addEventListener("online", () => probe());
  addEventListener("pageshow", (event) => event.persisted && connect());
  // An open socket would keep the seat while the page is frozen in the history.
  addEventListener("pagehide", disconnect);
  document.addEventListener("visibilitychange", () => document.hidden || probe());
}

/** A socket that slept may look open and be dead. A pause that began before is not sat out.
 * @returns {void} */
function probe() {
  if (socket?.readyState !== WebSocket.OPEN) return connect();
  sendLanguages();
  watchForAnswer();
}

/** It needs no room and changes nothing when it is repeated, so its answer serves as a sign of life too. @returns {void} */
export function sendLanguages() {
  send({ Locale: { interface: document.documentElement.lang, words: wordsLanguage() } });
}

/** Only an answer ends the wait: other messages may come over a link that is dead the other way. @returns {void} */
function watchForAnswer() {
  if (answerTimers.length) return;
  const tell = () => ((state.link = "silent"), redraw());
  answerTimers = [setTimeout(sendLanguages, PROBE_MS), setTimeout(tell, SILENT_MS), setTimeout(retry, GIVE_UP_MS)];
}

/** @returns {void} */
function stopWatching() {
  answerTimers.splice(0).forEach(clearTimeout);
}

/** @param {boolean} isRefusal @returns {void} */
function onAnswer(isRefusal) {
  stopWatching();
  state.link = "open";
  answered(isRefusal, state.view !== null && isLesson(state.view));
  if (isAnswerUrgent()) watchForAnswer();
}

/** @param {boolean} hasPicked @returns {void} */
function onWelcome(hasPicked) {
  stopWatching();
  state.link = "open";
  answeredByWelcome();
  notePick(hasPicked);
}

/** @returns {void} */
export function connect() {
  disconnect();
  const url = new URL(`ws?v=${VERSION}`, location.href);
  socket = new WebSocket(url.href.replace("http", "ws"));
  expectMore(DEAD_AFTER_MS / 4);
  socket.onclose = retry;
  socket.onopen = () => {
    state.link = "open";
    expectMore(DEAD_AFTER_MS);
    sendLanguages();
    listener.opened();
    redraw();
  };
  socket.onmessage = (event) => {
    // The pause keeps a page from reloading without end while servers of two versions answer.
    if (event.data === RELOAD) return void setTimeout(() => location.reload(), 500 + 1500 * Math.random());
    const message = /** @type {Message} */ (untagged(JSON.parse(event.data)));
    expectMore(DEAD_AFTER_MS);
    if (message[0] === "Welcome" || message[0] === "Done") failures = 0;
    if (message[0] === "Done" || message[0] === "Refused") onAnswer(message[0] === "Refused");
    if (message[0] === "Own") notePick(Boolean(message[1].pick));
    if (message[0] === "Welcome") onWelcome(Boolean(message[1][0].view.own.pick));
    if (message[0] === "Ping") send("Pong");
    else listener.received(message);
    clearTimeout(quietTimer);
    if (state.view?.stage.turn || state.view?.stage.chooser) quietTimer = setTimeout(probe, QUIET_MS);
  };
}

/** @param {number} patience @returns {void} */
function expectMore(patience) {
  clearTimeout(timer);
  timer = setTimeout(retry, patience);
}

/** @returns {void} */
function retry() {
  disconnect();
  state.link = "lost";
  redraw();
  // The jitter keeps a whole class from coming back in the same instant.
  timer = setTimeout(connect, Math.min(200 * 2 ** failures++, 5000) * (0.5 + Math.random()));
}

/** @returns {void} */
function disconnect() {
  clearTimeout(timer);
  clearTimeout(quietTimer);
  stopWatching();
  giveUpOnAnswers();
  if (state.link !== "lost") state.link = "connecting";
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

/** Nothing is queued: it is sent now or never. @param {string | ArrayBuffer} data @returns {boolean} */
export function sendRaw(data) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(data);
  if (typeof data !== "string") awaitAnswer({ text: "", isUrgent: false });
  return true;
}

/** Returns whether it is on its way. While it is, the same is not sent again.
 * @param {Request} request @param {Outcomes} outcomes @returns {boolean} */
export function send(request, outcomes = {}) {
  const [text, [name, content]] = [JSON.stringify(request), untagged(request)];
  const kind = name === "Host" ? untagged(/** @type {HostCommand} */ (content))[0] : name;
  const isRoutine = ROUTINE.includes(kind);
  if (!isRoutine && kind !== "ReadList" && isUnanswered(text)) return true;
  if (!sendRaw(text)) {
    if (!isRoutine) toast(t.notSent(), "bad");
    return false;
  }
  const isUrgent = !isRoutine && !SLOW.includes(kind);
  const lost = isRoutine ? undefined : () => (toast(t.mayNotHaveArrived(), "bad", LONG_TOAST_MS), outcomes.undo?.());
  if (!UNANSWERED.includes(kind)) awaitAnswer({ text, isUrgent, lost, ...outcomes });
  if (isUrgent) watchForAnswer();
  return true;
}

/** For a request that holds a key or a pupil's code, which a refusal by the server would come too late for.
 * @param {() => void} ask @returns {void} */
export function confidentially(ask) {
  if (IS_EXPOSED) listener.received(["Refused", ["NeedsEncryption", t.needsEncryption()]]);
  else ask();
}

/** @param {HostCommand} command @param {Outcomes} [outcomes] @returns {boolean} */
export function sendHost(command, outcomes) {
  return send({ Host: command }, outcomes);
}

/** @param {string} rule @param {string} value @returns {void} */
export function setRule(rule, value) {
  sendHost({ Set: { rule, value } });
}
