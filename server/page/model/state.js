// Everything that the screens show. Whoever changes it outside a handler calls `redraw`.

/** @import { Child } from "../lib/dom.js" */
/** @import { Ending, FeedLine, List, ListedRule, Played, RoomListing, Route, ServerInfo, Tone, View, Visit, Who } from "./types.js" */

const TOAST_MS = 3500;
export const LONG_TOAST_MS = 12_000;

/** What is forgotten on leaving a room. */
function emptyRoom() {
  return {
    /** `null` until there is a seat. @type {View | null} */
    view: null,
    /** The rules of the room's mode, as a host sets them. @type {ListedRule[]} */
    rules: [],
    /** @type {ServerInfo} */
    server: { web: null, ssh_port: null, packs: [], languages: [], has_challenges: false },
    /** The room's clock, less `performance.now()`. */
    clockOffset: 0,
    /** @type {FeedLine[]} */
    feed: [],
    unreadChat: 0,
    /** Who turned each cell of this round. `null` stands for a free letter. @type {Map<number, Who | null>} */
    finders: new Map(),
    /** Each player's latest move of this round. @type {Map<number, Played & { serial: number, toPot: number }>} */
    moves: new Map(),
    /** Why the last round ended. @type {Ending | null} */
    ending: null,
    /** While the last board of a match is still shown. */
    awaitsPodium: false,
    /** Whether the host has gone from the podium to the lobby. */
    leftPodium: false,
    /** Where the wheel is spinning to. @type {number | null} */
    spinningTo: null,
    /** What is typed for a move. A selected one has come back unplayed, and typing replaces it. */
    draft: { text: "", round: /** @type {number | null} */ (null), editedAt: 0, isSelected: false },
    chatDraft: "",
    /** What has ended my turn since my latest move, such as a Bankrupt. @type {{ serial: number, text: string } | null} */
    mishap: null,
    /** The round of a lesson whose word is uncovered, and the latest whose word has been said. @type {number | null} */
    lookingAt: null,
    /** @type {number | null} */
    dictated: null,
    /** Whether a teacher has asked to see the words that she dictates. */
    showsDictation: false,
    /** The first line of the feed that belongs to this round. */
    firstLineOfRound: 0,
    /** Whether a big screen's host has asked to see her list. */
    showsList: false,
    /** The host's list, as she has given and changed it. @type {List | null} */
    list: null,
    /** @type {{ code: string, key: string, due: string, expires: string } | null} */
    assigned: null,
  };
}

export const state = {
  ...emptyRoom(),
  /** A silent one is open, but a move has had no answer. @type {"connecting" | "open" | "silent" | "lost"} */
  link: "connecting",
  /** @type {Visit | null} */
  visit: null,
  /** The seat is in use in another tab, or on another device. */
  isElsewhere: false,
  /** Whether the entrance asks what to host. */
  choosesPurpose: false,
  /** Why the player is back at the entrance. */
  notice: "",
  /** @type {RoomListing[]} */
  rooms: [],
  /** @type {Map<string, string[]>} */
  qrCodes: new Map(),
  /** A screen of classes. It stands in front of any room. @type {Route | null} */
  route: null,
  /** The code of the pupil who is at this device. It is never stored. @type {string | null} */
  card: null,
  /** Who is about to host a game on a school's server. @type {{ name: string, secret: string } | null} */
  staff: null,
  /** Where other devices find a page that its own machine knows as `localhost`. @type {string | null} */
  sharedAddress: null,
  /** @type {{ title: string, content: () => Child, isWide: boolean } | null} */
  dialog: null,
  /** @type {{ text: string, tone: Tone } | null} */
  toast: null,
};

/** @returns {void} */
export function forgetRoom() {
  Object.assign(state, emptyRoom(), { dialog: null });
}

/** @returns {number} */
export function roomTime() {
  return performance.now() + state.clockOffset;
}

let [draw, isDue, toastTimer] = [() => {}, false, 0];

/** @param {() => void} drawing @returns {void} */
export function drawWith(drawing) {
  draw = drawing;
  draw();
}

/** However many changes come, one drawing a frame. @returns {void} */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    draw();
  });
}

/** @param {string} text @param {Tone} tone @param {number} time @returns {void} */
export function toast(text, tone = "info", time = TOAST_MS) {
  state.toast = { text, tone };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ((state.toast = null), redraw()), time);
  redraw();
}

/** @param {string} title @param {() => Child} content @param {{ isWide?: boolean }} look @returns {void} */
export function openDialog(title, content, { isWide = false } = {}) {
  Object.assign(state, { dialog: { title, content, isWide }, showsList: false });
}

/** @returns {void} */
export function closeDialog() {
  state.dialog = null;
}
