// A list as a sheet to take home, with room to look, cover, write and check each word.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { EditedRow, RouteAt } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { longDate } from "../../lib/format.js";
import { newList } from "../../model/list.js";
import { grouped } from "../../net/codes.js";
import { linkTo, qrPicture, shortAddress } from "../../screens/hosting/invitation.js";
import { button } from "../../screens/parts.js";
import { page, waitingOrProblem } from "../parts.js";
import { about, latest } from "../server.js";
import { withKey } from "./key.js";
import { readAtDesk, takeMessages } from "./list.js";

const TRIES = [1, 2, 3];

/** @param {RouteAt<"sheet">} route @returns {Node} */
export function sheet({ place, name, due, code, back }) {
  const answer = latest("List", withKey({ ShowList: place }));
  const list = newList(readAtDesk);
  takeMessages(list, answer.value ?? []);
  const { word, hint, sentence } = list.layout.columns;
  /** @param {EditedRow} row @returns {Node} */
  const row = ({ cells }) => h("tr",
    h("th", { scope: "row", translate: "no" }, h("bdi", cells[word ?? 0]), [hint, sentence].map((column) => h("small", { dir: "auto" }, cells[column ?? -1]))),
    TRIES.map(() => h("td")));
  return page({ title: t.sheetForHome(), back, beside: answer.value && button(t.printIt(), () => print(), { class: "primary" }) },
    waitingOrProblem(answer),
    answer.value && h("div.paper.stack.for-home",
      h("div.row.title", h("div.stack", h("h2", h("bdi", name)), due && h("p", t.dueOn(longDate(due))), h("p", t.nameLine()), h("p", t.sheetAbout())), code && wayIn(code)),
      h("table", h("thead", h("tr", h("th", { scope: "col" }, t.words()), TRIES.map((number) => h("th", { scope: "col" }, t.tryNumber(number))))), h("tbody", list.rows.map(row)))));
}

/** @param {string} code @returns {Child} */
function wayIn(code) {
  const qr = about() && latest("Qr", { Qr: [linkTo(code)] }).value?.[0];
  return qr && h("div.centred", qrPicture(qr), h("p", h("small", shortAddress()), h("br"), h("b.code", grouped(code))));
}
