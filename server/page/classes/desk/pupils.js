// A class's roster, and what can be done about one pupil.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { ClassRecord, Id, PupilChange, PupilRecord } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { openDialog } from "../../model/state.js";
import { show } from "../../net/routes.js";
import { button, confirmFirst, field, form } from "../../screens/parts.js";
import { faceAndName, section, smallButton } from "../parts.js";
import { change } from "./key.js";
import { rosterField } from "./new-class.js";

/** @param {ClassRecord} record @returns {Child} */
export function pupils(record) {
  const { about: { id }, assignments } = record;
  const add = () => openDialog(t.addPupils(), () => form("stack", ({ roster }) => change({ Class: [id, { AddPupils: roster }] }), rosterField(), h("button.primary", t.addThem())));
  /** @param {PupilRecord} pupil @returns {Node} */
  const item = (pupil) => h("li", { key: pupil.id },
    button(faceAndName(pupil.id, pupil.name), () => openDialog(pupil.name, () => aboutPupil(record, pupil))));
  return section(t.pupilCount(record.pupils.length),
    [smallButton(t.addPupils(), add), button(t.printTheCards(), () => show({ at: "cards", class: id }), { class: assignments.length ? "small" : "primary" })],
    h("p.faint", t.cardsAbout()),
    h("ul.names", record.pupils.map(item)));
}

/** @param {ClassRecord} record @param {PupilRecord} pupil @returns {Child} */
function aboutPupil(record, pupil) {
  const showCard = () => show({ at: "cards", class: record.about.id, pupil: pupil.id });
  const renew = () => change({ Pupil: [pupil.id, "NewCard"] }, showCard);
  return [
    h("h3", t.wordsToPractise()),
    pupil.to_practise.length ? h("ul.tags", { translate: "no" }, pupil.to_practise.map((word) => h("li", h("bdi", word)))) : h("p.faint", t.noneJustNow()),
    h("div.menu", button(t.showTheCard(), showCard), button(t.makeANewCard(), () => confirmFirst(t.askForNewCard(pupil.name), t.newCardAbout(), t.makeANewCard(), renew))),
    rosterChanges(record, pupil),
  ];
}

/** @param {ClassRecord} record @param {{ id: Id, name: string }} pupil @returns {Child} */
export function rosterChanges(record, { id, name }) {
  const apply = (/** @type {PupilChange} */ wanted) => change({ Pupil: [id, wanted] });
  const others = record.pupils.filter((other) => other.id !== id);
  /** @param {Record<string, string>} values @returns {false} */
  const askToMerge = ({ into }) => {
    const kept = others.find((other) => other.id === into)?.name ?? "";
    confirmFirst(t.askToMerge(name, kept), t.mergingAbout(kept, name), t.merge(), () => apply({ MergeInto: into }));
    return false;
  };
  return [
    form("row", (values) => apply({ Rename: values.name }), field(t.newName(), { name: "name", value: name, maxlength: 20, required: true }), h("button", t.rename())),
    others.length > 0 && form("row", askToMerge,
      h("label.field", h("span", t.isTheSamePupilAs()), h("select", { name: "into", required: true }, h("option"), others.map((other) => h("option", { key: other.id, value: other.id }, other.name)))),
      h("button", t.merge())),
    button(t.removeThePupil(), () => confirmFirst(t.askToRemovePupil(name), t.removingPupilAbout(), t.removeThePupil(), () => apply("Remove")), { class: "danger" }),
  ];
}
