// Hosting starts from what one wants.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Purpose } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { state } from "../../model/state.js";
import { show } from "../../net/routes.js";
import { go } from "../../net/seat.js";
import { IS_EXPOSED } from "../../net/socket.js";
import { chosenName } from "../entrance.js";
import { choice, iconButton, takeFocus } from "../parts.js";

/** @returns {Node} */
export function purposes() {
  const { name, secret } = state.staff ?? { name: chosenName() };
  const host = (/** @type {Purpose} */ purpose, watch = false) => () => go(name, secret ? { CreateAsStaff: { secret } } : "Create", { purpose, watch });
  return h("main.page.purposes", { tabindex: -1, created: takeFocus },
    h("div.row.title", iconButton("back", t.back(), () => (state.choosesPurpose = false)), h("h1", t.whatAreYouHosting())),
    h("p.problem", { role: "alert" }, state.notice),
    h("div.choices",
      choice("party", t.aParty(), t.partyAbout(), host("party")),
      choice("class", t.bigScreenParty(), t.bigScreenAbout(), host("party", true)),
      choice("lesson", t.aLesson(), t.lessonAbout(), IS_EXPOSED ? () => (state.notice = t.needsEncryption()) : host("lesson")),
      choice("homework", t.aClassForTheTerm(), t.termAbout(), () => show({ at: "desk" }))));
}
