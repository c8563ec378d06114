// A new class: its name, its roster and its time zone.

/** @import { Node } from "../../lib/dom.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { localZone } from "../../lib/format.js";
import { show } from "../../net/routes.js";
import { UNAIDED, field, form } from "../../screens/parts.js";
import { page } from "../parts.js";
import { change } from "./key.js";

export const MAX_NAME = 60;

/** @returns {Node} */
export function newClass() {
  /** @param {Record<string, string>} values @returns {false} */
  const add = ({ name, zone, roster }) => change({ AddClass: { name, zone, roster } }, ([id]) => show({ at: "class", class: id, tab: "pupils" }, "replaceState"));
  return page({ title: t.addAClass(), back: { at: "desk" }, look: "start-of-desk" },
    form("card stack", add,
      field(t.nameOfTheClass(), { name: "name", maxlength: MAX_NAME, required: true, placeholder: t.classNameExample(), "data-first": true }),
      rosterField(),
      zoneField(localZone()),
      h("button.primary.large", t.addTheClass())));
}

/** @returns {Node} */
export function rosterField() {
  return h("label.field", h("span", t.pupilsOneToALine()),
    h("textarea", { ...UNAIDED, name: "roster", rows: 8, dir: "auto", required: true, "data-first": true }), h("small.faint", t.rosterAbout()));
}

/** @param {string} chosen @returns {Node} */
export function zoneField(chosen) {
  const zones = [...new Set([chosen, ...Intl.supportedValuesOf("timeZone")])].sort();
  return h("label.field", h("span", t.timeZone()),
    h("select", { name: "zone" }, zones.map((zone) => h("option", { value: zone, selected: zone === chosen }, zone.replaceAll("_", " ")))),
    h("small.faint", t.timeZoneAbout()));
}
