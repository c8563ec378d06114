// The key of the desk that is open, and what is asked with it. A tab keeps it while it lives, and a
// browser only if she says so.

/** @import { Answer, ClassRequest, DeskChange, DeskRequest, Id } from "../../model/types.js" */
/** @import { Known } from "../server.js" */
import { t } from "../../lib/catalogue.js";
import { saveFile } from "../../lib/sharing.js";
import { openChannel, recall, remember } from "../../lib/storage.js";
import { closeDialog, redraw, state, toast } from "../../model/state.js";
import { Refusal, act, ask, askForFile, latest, refresh } from "../server.js";

/** Pupils' work shows up this soon. */
const FRESH_MS = 15_000;
/** After these, a change may or may not have been stored. */
const UNSURE = ["NoAnswer", "StoreTooSlow"];

const tabs = openChannel("desks");
tabs?.addEventListener("message", ({ data: closed }) => {
  if (recall("desk key", "sessionStorage") === closed) remember("desk key", null, "sessionStorage");
  redraw();
});

/** @param {unknown} error @returns {boolean} */
export function isUnsure(error) {
  return error instanceof Refusal && UNSURE.includes(error.kind);
}

/** @returns {string | null} */
export function openKeyIfAny() {
  const { route } = state;
  if (route?.at === "given-key" || route?.isOneOff) return recall("given key", "sessionStorage");
  return recall("desk key", "sessionStorage") ?? recall("desk key");
}

/** @returns {string} */
export function key() {
  return openKeyIfAny() ?? "";
}

/** @param {string} opened @returns {void} */
export function openDesk(opened) {
  remember("desk key", opened, "sessionStorage");
}

/** @returns {boolean} */
export function isRemembered() {
  return recall("desk key") === key();
}

/** @param {boolean} isOn @returns {void} */
export function setRemembered(isOn) {
  openDesk(key());
  if (isOn || isRemembered()) remember("desk key", isOn ? key() : null);
}

/** @returns {void} */
export function closeDeskInThisTab() {
  ["desk key", "given key"].forEach((name) => remember(name, null, "sessionStorage"));
}

/** @returns {void} */
export function closeDeskInOtherTabs() {
  tabs?.postMessage(key());
}

/** @returns {void} */
export function closeDesk() {
  closeDeskInOtherTabs();
  setRemembered(false);
  closeDeskInThisTab();
}

/** @param {DeskRequest} request @returns {ClassRequest} */
export function withKey(request) {
  return { Desk: [key(), request] };
}

/** @returns {Known<Answer<"Desk">>} */
export function theDesk() {
  return latest("Desk", withKey("Open"), FRESH_MS);
}

/** With how many of its attempts wait for the store. @param {Id} id @returns {Known<Answer<"Class">>} */
export function theClass(id) {
  return latest("Class", withKey({ Class: id }), FRESH_MS);
}

/** @param {Id} id @returns {Known<Answer<"Marks">>} */
export function theMarks(id) {
  return latest("Marks", withKey({ Marks: id }), FRESH_MS);
}

/** Returns the ids of what it made. @param {DeskRequest} request @param {Uint8Array} [list] @returns {Promise<Id[]>} */
export async function store(request, list) {
  try {
    return await ask("Done", withKey(request), list);
  } catch (error) {
    void refresh();
    throw isUnsure(error) ? new Refusal("NoAnswer", t.mayNotBeSaved()) : error;
  }
}

/** Once it is stored, `then` follows, or else the dialog closes on the screen as it now is.
 * @param {DeskChange} wanted @param {(made: Id[]) => unknown} [then] @returns {false} */
export function change(wanted, then) {
  const { dialog } = state;
  return act(async () => {
    const made = await store({ Change: wanted });
    if (then) return then(made);
    await refresh();
    if (state.dialog === dialog) closeDialog();
    toast(t.changeIsSaved(), "good");
  });
}

/** It is made now, and not from what the screen shows. @param {DeskRequest} request @param {string} name @returns {void} */
export function download(request, name) {
  act(async () => saveFile(await askForFile(withKey(request)), name));
}
