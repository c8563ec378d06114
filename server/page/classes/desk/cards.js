// Pupils' cards, to print and cut out.

/** @import { Node } from "../../lib/dom.js" */
/** @import { ClassSummary, PupilRecord, RouteAt } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { grouped } from "../../net/codes.js";
import { pageAddress } from "../../net/seat.js";
import { isAddressLocal, qrPicture, shortAddress } from "../../screens/hosting/invitation.js";
import { button } from "../../screens/parts.js";
import { page, waitingOrProblem } from "../parts.js";
import { picture } from "../pictures.js";
import { about, latest } from "../server.js";
import { theClass } from "./key.js";

/** @param {RouteAt<"cards">} route @returns {Node} */
export function cards(route) {
  const answer = theClass(route.class);
  const record = about() && answer.value?.[0];
  const pupils = record?.pupils.filter(({ id }) => id === (route.pupil ?? id)) ?? [];
  const codes = record && latest("Qr", { Qr: pupils.map(({ code }) => `${pageAddress()}#code=${code}`) });
  const drawn = codes?.value;
  return page({ title: t.pupilsCards(), back: { at: "class", class: route.class, tab: "pupils" }, beside: drawn && button(t.printIt(), () => print(), { class: "primary" }) },
    waitingOrProblem(codes ?? answer),
    h("p.unprinted", t.cardsAreSecret(), isAddressLocal() && [" ", h("b.problem", t.addressIsLocal())]),
    record && drawn && h("ul.cards", pupils.map((pupil, index) => card(record.about, pupil, drawn[index]))));
}

/** @param {ClassSummary} summary @param {PupilRecord} pupil @param {string[]} qr @returns {Node} */
function card({ name: className, code: classCode }, { id, name, code, pictures }, qr) {
  return h("li.paper", { key: id },
    h("div", h("h2", h("bdi", name)), h("small", h("bdi", className))),
    qrPicture(qr),
    h("div.row.own-pictures", pictures.map(picture)),
    h("p", h("small", t.scanOrOpen(shortAddress()))),
    h("p.row.wrapping", h("span", h("small", t.classCode()), " ", h("b.code", grouped(classCode ?? ""))), h("span", h("small", t.myOwnCode()), " ", h("b.code.own-code", grouped(code)))));
}
