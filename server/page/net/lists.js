// Sending a host's list, and asking for it to be read. One reading is under way at a time.

/** @import { List, ListReader, Preview } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { pageLanguage } from "../lib/languages.js";
import { asText, newList } from "../model/list.js";
import { redraw, state } from "../model/state.js";
import { sendHost, sendRaw } from "./socket.js";

const MAX_BYTES = 256 * 1024;
const PART_BYTES = 16 * 1024;
/** After her last key, and after the server has asked for a pause. */
const [TYPING_MS, PAUSE_MS] = [700, 1500];
const COLUMN_QUESTIONS = ["WhichColumn", "WordsOrColumns", "UnknownColumn"];

let timer = 0;
/** What she has asked to be done with it, before its reading was back. @type {(() => void) | null} */
let afterReading = null;

/** @param {Blob} file @param {ListReader} reader @returns {Promise<void>} */
export async function upload(file, reader) {
  const list = (state.list = newList(reader));
  try {
    if (file.size === 0) throw new Error(t.listIsEmpty());
    if (file.size > MAX_BYTES) throw new Error(t.listTooLarge(MAX_BYTES / 1024));
    list.file = new Uint8Array(await file.arrayBuffer());
    read();
  } catch (error) {
    list.error = error instanceof Error ? error.message : String(error);
  }
  redraw();
}

/** For a list that this page has not sent, or has forgotten. @returns {void} */
export function fetchList() {
  const list = (state.list = newList(readInRoom));
  list.isInUse = true;
  list.isBusy = sendHost("ShowList", { done: () => listWasFetched(list), lost: () => void (state.list = null) });
}

/** It has no file, so its table is the list. @param {List} list @returns {void} */
export function listWasFetched(list) {
  Object.assign(list, { isBusy: false, isEdited: true });
  send();
}

/** After a change to a cell or a row. From here on the table is the list, and not her file.
 * @param {List} list @returns {void} */
export function noteEdit(list) {
  Object.assign(list, { isInUse: false, isEdited: true, isStale: true });
  clearTimeout(timer);
  timer = setTimeout(send, TYPING_MS);
}

/** After she has chosen how it is to be read. @param {Partial<List["options"]>} choices @returns {void} */
export function read(choices = {}) {
  if (!state.list) return;
  Object.assign(state.list.options, choices);
  state.list.isInUse = false;
  send();
}

/** @returns {void} */
function send() {
  const { list } = state;
  if (!list) return;
  clearTimeout(timer);
  list.isStale = list.isBusy;
  if (list.isBusy) return;

  const bytes = list.isEdited || !list.file ? new TextEncoder().encode(asText(list) || "\n") : list.file;
  if (list.layout.columns.word === null && (list.isEdited || list.options.column)) return fail(list, t.chooseWordColumn());
  if (bytes.length > MAX_BYTES) return fail(list, t.listTooLarge(MAX_BYTES / 1024));
  const { language, hint_language } = list.isEdited ? list.layout : list.options;
  const options = { ...list.options, language, hint_language, size: bytes.length, is_exact: list.isEdited, is_reversed: false, wants_table: true, likely_language: pageLanguage() };
  Object.assign(list, { sent: list.isEdited ? [...list.rows] : null, lastRead: { bytes, options } });
  list.isBusy = list.reader(list, bytes, options);
  if (!list.isBusy) readLater(list);
}

/** @type {ListReader} */
export function readInRoom(list, bytes, options) {
  if (list.isEdited || !list.isUploaded) sendParts(bytes);
  list.isUploaded = !list.isEdited;
  const lost = () => void (Object.assign(list, { isBusy: false, isUploaded: false }), send());
  return sendHost({ ReadList: { options, play: false } }, { lost });
}

/** @param {List} list @returns {void} */
function readLater(list) {
  Object.assign(list, { isBusy: false, isStale: true, isUploaded: false });
  clearTimeout(timer);
  timer = setTimeout(send, PAUSE_MS);
}

/** @param {List} list @param {string} error @param {string} question the kind of refusal @returns {void} */
function fail(list, error, question = "") {
  Object.assign(list, { isBusy: false, preview: undefined, error, question });
  afterReading = null;
  redraw();
}

/** @param {Uint8Array} bytes @returns {void} */
function sendParts(bytes) {
  for (let offset = 0; offset < bytes.length; offset += PART_BYTES) {
    const content = bytes.subarray(offset, offset + PART_BYTES);
    const part = new Uint8Array(4 + content.length);
    new DataView(part.buffer).setUint32(0, offset);
    part.set(content, 4);
    sendRaw(part.buffer);
  }
}

/** @param {List} list @param {Preview} preview @returns {void} */
export function listWasRead(list, preview) {
  Object.assign(list, { preview, isBusy: false, error: "", question: "" });
  if (list.isStale) send();
  else if (afterReading) onceRead(afterReading);
}

/** Returns whether the refusal was of the list.
 * @param {List} list @param {string} kind @param {string} sentence @returns {boolean} */
export function listWasRefused(list, kind, sentence) {
  const willPass = ["TooFast", "ListPartLost", "ListBeingRead", "NoAnswer"].includes(kind);
  if (willPass && (list.isBusy || list.isStale)) readLater(list);
  else if (!list.isBusy) return false;
  else fail(list, COLUMN_QUESTIONS.includes(kind) && list.rows.length ? t.whichColumn() : sentence, kind);
  if (!willPass && list.isStale) send();
  return true;
}

/** `use` follows once the list has been read as it stands. @param {() => void} use @returns {void} */
export function onceRead(use) {
  const { list } = state;
  afterReading = list?.isBusy || list?.isStale ? use : null;
  if (list?.isStale) send();
  else if (!afterReading) use();
}

/** `then` follows once the room has it. @param {() => void} then @returns {void} */
export function useInRoom(then) {
  onceRead(() => {
    const { list } = state;
    if (list?.lastRead) sendHost({ ReadList: { options: list.lastRead.options, play: true } }, { done: () => ((list.isInUse = !list.isStale), then()) });
  });
}
