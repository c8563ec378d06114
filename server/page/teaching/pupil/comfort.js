// A pupil's own choices of type, paper and keys. This browser remembers them.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Comfort } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { comfort, setComfort } from "../../model/lesson.js";
import { closeDialog, openDialog } from "../../model/state.js";
import { button, checkBox } from "../../screens/parts.js";

/** Each has its colour in lesson.css. */
const PAPERS = ["", "cream", "blue", "green", "pink"];

/** For the element around a lesson. @returns {Record<string, string | boolean>} */
export function comfortAttributes() {
  return { "data-paper": comfort.paper || false, "data-easy": comfort.isEasyToRead };
}

/** @returns {void} */
export function openComfort() {
  /** @param {Exclude<keyof Comfort, "paper">} name @param {string} label @returns {Child} */
  const choice = (name, label) => checkBox(label, comfort[name], (isOn) => setComfort({ [name]: isOn }));
  const paper = (/** @type {string} */ name) => button(t.paperColour(name), () => setComfort({ paper: name }), { "data-paper": name || false, "aria-pressed": comfort.paper === name });
  openDialog(t.readingAndTyping(), () => [
    h("div", comfortAttributes(), h("p.card.sample", t.readingSample())),
    choice("isEasyToRead", t.easyToRead()),
    h("div.row.wrapping.papers", { role: "group", "aria-label": t.paper() }, PAPERS.map(paper)),
    choice("hasKeysInOrder", t.keysInOrder()),
    matchMedia("(pointer: coarse)").matches && choice("hasOwnKeyboard", t.ownKeyboard()),
    button(t.done(), closeDialog, { class: "primary" }),
  ]);
}
