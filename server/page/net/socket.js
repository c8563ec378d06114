// The WebSocket, opened again whenever it drops.

/** @import { HostCommand, Message, Request } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { untagged } from "../model/apply.js";
import { redraw, state } from "../model/state.js";

/** The server says something at least every 15 seconds. */
const DEAD_AFTER_MS = 40_000;
/** How long a tab that wakes waits for a sign of life. */
const PROBE_MS = 3000;
/** All that a server of another release says. */
const RELOAD = '["Reload",null]';
const VERSION = document.querySelector("meta[name=version]")?.getAttribute("content");
/** Whether this page's connection crosses the internet in clear, so that keys and marks are refused. */
export const IS_EXPOSED = location.protocol !== "https:" && document.querySelector("meta[name=exposed]")?.getAttribute("content") === "true";

/** @type {WebSocket | null} */
let socket = null;
let [timer, failures] = [0, 0];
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
  send("Rooms");
  expectMore(PROBE_MS);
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
    send({ Locale: document.documentElement.lang });
    listener.opened();
    redraw();
  };
  socket.onmessage = (event) => {
    // The pause keeps a page from reloading without end while servers of two versions answer.
    if (event.data === RELOAD) return void setTimeout(() => location.reload(), 500 + 1500 * Math.random());
    const message = /** @type {Message} */ (untagged(JSON.parse(event.data)));
    expectMore(DEAD_AFTER_MS);
    if (message[0] === "Welcome" || message[0] === "Done") failures = 0;
    if (message[0] === "Ping") send("Pong");
    else listener.received(message);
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
  if (state.link === "open") state.link = "connecting";
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

/** Nothing is queued: a guess is sent now or never. @param {string | ArrayBuffer} data @returns {void} */
export function sendRaw(data) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(data);
}

/** @param {Request} request @returns {void} */
export function send(request) {
  sendRaw(JSON.stringify(request));
}

/** For a request that holds a key or a pupil's code, which a refusal by the server would come too late for.
 * @param {() => void} ask @returns {void} */
export function confidentially(ask) {
  if (IS_EXPOSED) listener.received(["Refused", ["NeedsEncryption", t.needsEncryption()]]);
  else ask();
}

/** @param {HostCommand} command @returns {void} */
export function sendHost(command) {
  send({ Host: command });
}

/** @param {string} rule @param {string} value @returns {void} */
export function setRule(rule, value) {
  sendHost({ Set: { rule, value } });
}
