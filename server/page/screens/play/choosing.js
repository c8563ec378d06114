// Between rounds among setters: one player chooses the word, and the others wait.

/** @import { Child } from "../../lib/dom.js" */
/** @import { View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { send } from "../../net/socket.js";
import { face } from "../faces.js";
import { button, field, form } from "../parts.js";

/** @param {View} view @returns {Child} */
export function choosing({ stage: { chooser }, own: { offer } }) {
  if (!offer.length) {
    return chooser && h("div.centred.thinking", face(chooser), h("h2", filled(t.otherChooses(SLOT), h("bdi", chooser.name))));
  }
  const choose = (/** @type {Record<string, string>} */ { word, hint }) => (send({ Choose: { word, hint } }), false);
  // No button takes the focus: a space from somebody who is still typing would press it.
  const focus = (/** @type {HTMLElement} */ element) => element.focus();
  return h("div.card.stack.choosing", h("h2", { tabindex: -1, created: focus }, t.chooseForTheOthers()),
    h("p.faint", t.choosingAbout()),
    h("div.menu", offer.map((word) => button(word, () => choose({ word, hint: "" }), { class: "primary" }))),
    form("row", choose, field(t.orYourOwn(), { name: "word", "data-line": true, maxlength: 60, required: true }), field(t.hintOptional(), { name: "hint", maxlength: 100 }), h("button", t.set())));
}
