// Questions about classes, which need no seat, and the answers that the screens are drawn from.

/** @import { Answer, AnswerName, ClassRequest } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { untagged } from "../model/apply.js";
import { LONG_TOAST_MS, redraw, state, toast } from "../model/state.js";
import { IS_EXPOSED } from "../net/socket.js";

const PATIENCE_MS = 15_000;
const RETRY_MS = 5000;
/** After one of these, what was shown before is no longer hers to see. */
const FINAL_REFUSALS = ["WrongTeacherKey", "WrongCard", "WrongCode", "NoLongerThere", "NeedsEncryption"];

export class Refusal extends Error {
  /** @param {string} kind @param {string} sentence */
  constructor(kind, sentence) {
    super(sentence);
    this.kind = kind;
  }
}

/** @param {ClassRequest} request @param {Uint8Array} [list] @returns {Promise<unknown>} */
async function post(request, list) {
  if (IS_EXPOSED && request !== "About") throw new Refusal("NeedsEncryption", t.needsEncryption());
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const body = new Blob([`${JSON.stringify(request)}\n`, /** @type {BlobPart} */ (list ?? "")]);
  /** @param {Response} response @returns {Promise<any>} */
  const read = (response) => (response.headers.get("content-type") === "application/octet-stream" ? response.blob() : response.json());
  // Under the page's own policy some browsers name no origin, and the server would refuse them.
  const answer = await fetch("classes", { method: "POST", body, headers: { "Accept-Language": document.documentElement.lang }, signal: patience.signal, referrerPolicy: "strict-origin" }).then(read).catch(() => null);
  clearTimeout(timer);
  if (!answer) throw new Refusal("NoAnswer", t.serverDidNotAnswer());
  const [kind, sentence] = answer.Refused ?? [];
  if (kind) throw new Refusal(kind, kind === "WrongCode" ? t.noClassHasThatCode() : sentence);
  return answer instanceof Blob ? answer : untagged(answer)[1];
}

/** It throws a `Refusal`. `_expected` only gives the answer its type.
 * @template {AnswerName} Name @param {Name} _expected @param {ClassRequest} request @param {Uint8Array} [list]
 * @returns {Promise<Answer<Name>>} */
export function ask(_expected, request, list) {
  return /** @type {Promise<Answer<Name>>} */ (post(request, list));
}

/** @param {ClassRequest} request @returns {Promise<Blob>} */
export function askForFile(request) {
  return /** @type {Promise<Blob>} */ (post(request));
}

/** @template Value @typedef {{ value: Value | null, refusal: Refusal | null }} Known */
/** @typedef {Known<unknown> & { request: ClassRequest, everyMs: number, goodUntil: number, serial: number }} Entry */

/** Only what the present screen has asked for. @type {Map<string, Entry>} */
const entries = new Map();
/** Each visit to a screen has a route of its own. @type {unknown} */
let askedAt = null;

/** The latest answer. It is asked for when a screen first needs it, and again every so often.
 * @template {AnswerName} Name @param {Name} _expected @param {ClassRequest} request @param {number} everyMs
 * @returns {Known<Answer<Name>>} */
export function latest(_expected, request, everyMs = Infinity) {
  if (askedAt !== state.route) entries.clear();
  askedAt = state.route;
  const text = JSON.stringify(request);
  const entry = entries.get(text) ?? { request, everyMs, value: null, refusal: null, goodUntil: 0, serial: 0 };
  entries.set(text, entry);
  if (Date.now() >= entry.goodUntil && !document.hidden) void renew(entry);
  return /** @type {Known<Answer<Name>>} */ (entry);
}

/** @param {Entry} entry @returns {Promise<void>} */
async function renew(entry) {
  const serial = ++entry.serial;
  entry.goodUntil = Infinity;
  const outcome = await post(entry.request).then((value) => ({ value, refusal: null }), (refusal) => ({ value: entry.value, refusal }));
  if (serial !== entry.serial) return;
  const isFinal = FINAL_REFUSALS.includes(outcome.refusal?.kind);
  const lastsMs = isFinal ? Infinity : outcome.refusal ? RETRY_MS : entry.everyMs;
  Object.assign(entry, outcome, isFinal && { value: null }, { goodUntil: Date.now() + lastsMs });
  if (lastsMs < Infinity) setTimeout(redraw, lastsMs + 50);
  redraw();
}

document.addEventListener("visibilitychange", redraw);

/** Asks again for whatever on this screen can change. @returns {Promise<unknown>} */
export function refresh() {
  return Promise.all([...entries.values()].filter((entry) => entry.everyMs < Infinity).map(renew));
}

let isActing = false;

/** For a button. A refusal is shown, and nothing else is begun while one is under way.
 * @param {() => Promise<unknown>} action @returns {false} so that a form keeps what was typed */
export function act(action) {
  if (isActing) {
    toast(t.stillBusy(), "bad");
    return false;
  }
  isActing = true;
  document.body.classList.add("acting");
  void action().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, "bad", LONG_TOAST_MS);
  }).finally(() => {
    isActing = false;
    document.body.classList.remove("acting");
    redraw();
  });
  return false;
}

/** @type {Answer<"About"> | null} */
let known = null;

/** Of the server itself. @returns {Answer<"About"> | null} */
export function about() {
  known ??= latest("About", "About").value;
  state.sharedAddress = known?.address ?? null;
  return known;
}
