// Hosting starts from what one wants.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Purpose } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { state } from "../../model/state.js";
import { go } from "../../net/seat.js";
import { EXPOSURE } from "../../net/socket.js";
import { chosenName } from "../entrance.js";
import { choice, iconButton, takeFocus } from "../parts.js";

/** @returns {Node} */
export function purposes() {
  const host = (/** @type {Purpose} */ purpose, watch = false) => () => go(chosenName(), "Create", { purpose, watch });
  const teach = (/** @type {Purpose} */ purpose) => (EXPOSURE ? () => (state.notice = EXPOSURE ?? "") : host(purpose));
  return h("main.page.purposes", { tabindex: -1, created: takeFocus },
    h("div.row.title", iconButton("back", "Back", () => (state.choosesPurpose = false)), h("h1", "What are you hosting?")),
    h("p.problem", { role: "alert" }, state.notice),
    h("div.choices",
      choice("party", "A party", "Friends join by a code, and you play too. Race, spin the wheel, or set words for each other.", host("party")),
      choice("class", "A party on a big screen", "This screen shows the board to the room. Everybody plays on their own phone.", host("party", true)),
      choice("lesson", "A lesson", "Your list with its clues. Pupils go at their own pace, and you see who is stuck.", teach("lesson")),
      choice("homework", "Homework", "Your list, to do at home by a link. You get the marks. No accounts.", teach("homework"))));
}
