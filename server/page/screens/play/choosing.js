// Between rounds among setters: one player chooses the word, and the others wait.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Game } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { sendExtra } from "../../net/socket.js";
import { face } from "../faces.js";
import { button, field, form } from "../parts.js";

/** @param {Game} game @returns {Child} */
export function choosing({ details: { stage: { chooser }, own: { offer } } }) {
  if (!offer.length) {
    return chooser && h("div.centred.thinking", face(chooser), h("h2", h("bdi", chooser.name), " is choosing the next word…"));
  }
  const choose = (/** @type {Record<string, string>} */ { word, hint }) => (sendExtra("choose", { word, hint }), false);
  const focus = (/** @type {HTMLElement} */ element) => element.querySelector("button")?.focus();
  return h("div.card.stack.choosing", { created: focus },
    h("h2", "Choose a word for the others"),
    h("p.faint", "You earn most for one that is hard, but gets solved."),
    h("div.menu", offer.map((word) => button(word, () => choose({ word, hint: "" }), { class: "primary" }))),
    form("row", choose, field("Or your own", { name: "word", maxlength: 60, required: true }), field("Hint (optional)", { name: "hint", maxlength: 100 }), h("button", "Set")));
}
