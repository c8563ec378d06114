// Sending a host's list, and asking for it to be read.

/** @import { ListOptions } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { redraw, state } from "../model/state.js";
import { sendHost, sendRaw } from "./socket.js";

const MAX_BYTES = 256 * 1024;
const PART_BYTES = 16 * 1024;

/** @param {Blob} file @returns {Promise<void>} */
export async function upload(file) {
  const list = (state.list = { options: { size: file.size, column: null, header: null, language: null, encoding: null }, isBusy: true, error: "" });
  try {
    if (file.size === 0) throw new Error(t.listIsEmpty());
    if (file.size > MAX_BYTES) throw new Error(t.listTooLarge(MAX_BYTES / 1024));
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (let offset = 0; offset < bytes.length; offset += PART_BYTES) {
      const content = bytes.subarray(offset, offset + PART_BYTES);
      const part = new Uint8Array(4 + content.length);
      new DataView(part.buffer).setUint32(0, offset);
      part.set(content, 4);
      sendRaw(part.buffer);
    }
    preview({});
  } catch (error) {
    Object.assign(list, { isBusy: false, error: error instanceof Error ? error.message : String(error) });
  }
  redraw();
}

/** @param {Partial<ListOptions>} choices @returns {void} */
export function preview(choices) {
  if (!state.list) return;
  Object.assign(state.list.options, choices);
  const { list } = state;
  const lost = () => void Object.assign(list, { isBusy: false, error: t.mayNotHaveArrived() });
  Object.assign(list, { error: "", isBusy: sendHost({ ReadList: { options: list.options, play: false } }, { lost }) });
}

/** @returns {void} */
export function useList() {
  if (state.list && sendHost({ ReadList: { options: state.list.options, play: true } })) state.list = null;
}
