// Her desk: her classes and her lists.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Desk, ListSummary } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { show } from "../../net/routes.js";
import { button, choice, confirmFirst } from "../../screens/parts.js";
import { page, section, smallButton, waitingOrProblem } from "../parts.js";
import { change, closeDesk, theDesk } from "./key.js";
import { rememberBox, reminder } from "./link.js";
import { afterWrongKey, oneOffs, teachersLinks } from "./start.js";

/** @returns {Node} */
export function home() {
  const desk = theDesk();
  const isWrong = desk.refusal?.kind === "WrongTeacherKey";
  const askToClose = () => confirmFirst(t.askToCloseDesk(), t.closingDeskAbout(), t.closeMyDesk(), () => (closeDesk(), show(null)));
  return page({ title: t.myDesk(), back: null, beside: [!isWrong && smallButton(t.myLink(), () => show({ at: "link" })), smallButton(t.closeMyDesk(), isWrong ? closeDesk : askToClose)] },
    waitingOrProblem(desk),
    isWrong && afterWrongKey(),
    desk.value && [reminder(), h("div.side-by-side", classes(desk.value), lists(desk.value)), rememberBox()],
    oneOffs(),
    teachersLinks());
}

/** @param {Desk} desk @returns {Node} */
function classes({ classes }) {
  return section(t.myClasses(), button(t.addAClass(), () => show({ at: "new-class" }), { class: classes.length ? "small" : "primary" }),
    !classes.length && h("p.faint", t.noClassesYet()),
    classes.map(({ id, name, pupils }) => choice("class", name, t.pupilCount(pupils.length), () => show({ at: "class", class: id, tab: "work" }), { key: id })));
}

/** @param {Desk} desk @returns {Node} */
function lists({ classes, lists }) {
  const add = () => show({ at: "list", place: { New: { name: "" } }, back: { at: "desk" } });
  return section(t.myLists(), button(t.addAList(), add, { class: classes.length && !lists.length ? "primary" : "small" }),
    lists.length ? h("ul.lines", lists.map((list) => listLine(list, classes.length > 0))) : h("p.faint", t.noListsYet()));
}

/** @param {ListSummary} list @param {boolean} hasClasses @returns {Child} */
function listLine({ id, name, words }, hasClasses) {
  const place = { List: { id, name, corrects: true } };
  return h("li", { key: id }, h("div", h("b", h("bdi", name)), " ", h("small", t.wordCount(words))),
    hasClasses && smallButton(t.setIt(), () => show({ at: "setting", list: id }), { class: "small primary" }),
    smallButton(t.editIt(), () => show({ at: "list", place, back: { at: "desk" } })),
    smallButton(t.printIt(), () => show({ at: "sheet", place, name, due: null, code: null, back: { at: "desk" } })),
    smallButton(t.delete(), () => confirmFirst(t.askToDeleteNamed(name), t.deletingListAbout(), t.delete(), () => change({ DeleteList: id }))));
}
