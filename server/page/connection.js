// The WebSocket, opened again whenever it drops, and what this browser remembers.

/** @import { PageState, News, Visit } from "./types.js" */

/** The server says something at least every 15 seconds. */
const DEAD_AFTER_MS = 40_000;
const LIST_PART_BYTES = 16 * 1024;

/** @type {WebSocket | null} */
let socket = null;
let [timer, failures, roundId] = [0, 0, 0];

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {() => void} dropped
 * @property {(update: News, screen: PageState | null) => void} received
 */

/** @param {Listener} listener @returns {void} */
export function connect(listener) {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  disconnect();
  const opening = (socket = new WebSocket(url));
  const retry = () => {
    disconnect();
    listener.dropped();
    // The jitter keeps a whole class from coming back in the same instant.
    const pause = Math.min(200 * 2 ** failures++, 5000) * (0.5 + Math.random());
    timer = setTimeout(() => connect(listener), pause);
  };
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(retry, DEAD_AFTER_MS);
  };
  expectMore();
  opening.onopen = listener.opened;
  opening.onclose = retry;
  opening.onmessage = (event) => {
    /** @type {[News, PageState | null]} */
    const [update, screen] = JSON.parse(event.data);
    expectMore();
    if (update.seat || update.rooms) failures = 0;
    roundId = screen?.view.round?.id ?? 0;
    listener.received(update, screen);
  };
}

/** @returns {void} */
function disconnect() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

/** @returns {boolean} */
export function isConnected() {
  return socket?.readyState === WebSocket.OPEN;
}

/** Nothing is queued: a guess is sent now or never. @param {unknown} message @returns {void} */
export function send(message) {
  if (isConnected()) socket?.send(JSON.stringify(message));
}

/** @returns {number} */
export function currentRound() {
  return roundId;
}

/** A line of the same dialect that the terminal client reads.
 * @param {string} text @param {number} round @returns {void} */
export function sendLine(text, round = roundId) {
  send({ line: { text, round } });
}

/** @param {Blob} list @returns {Promise<void>} */
export async function sendList(list) {
  for (let offset = 0; offset < list.size && isConnected(); offset += LIST_PART_BYTES) {
    const header = new DataView(new ArrayBuffer(4));
    header.setUint32(0, offset);
    const part = await new Blob([header, list.slice(offset, offset + LIST_PART_BYTES)]).arrayBuffer();
    socket?.send(part);
  }
  send({ uploaded: list.size });
}

/** Storage can be turned off, and then nothing is remembered.
 * @param {"localStorage" | "sessionStorage"} storage @param {string} key @returns {any} */
export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} storage @param {string} key @param {unknown} value
 * @returns {void} */
export function remember(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // The game works without it.
  }
}

/** The secret is shared by this browser's tabs; the seat's token is each tab's own.
 * @param {Visit} visit @returns {void} */
export function enter({ name, place, watch, token }) {
  const key = `identity ${name}`;
  const identity = recall("localStorage", key) ?? [...crypto.getRandomValues(new Uint8Array(16))];
  remember("localStorage", key, identity);
  send({ enter: { name, identity, token, place, watch, page: location.origin + location.pathname } });
}
