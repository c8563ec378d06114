// The first screen of a school's own server, and how its staff host a game there.

/** @import { Node } from "../lib/dom.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { openDialog, state, toast } from "../model/state.js";
import { isCardCode, isClassCode, readCode } from "../net/codes.js";
import { openClassCode, show } from "../net/routes.js";
import { classChoice, schoolLinks } from "../screens/entrance.js";
import { languageButton } from "../screens/languages.js";
import { field, form, logo, takeFocus } from "../screens/parts.js";

/** @returns {Node} */
export function schoolEntrance() {
  return h("main.page.of-classes.school", { tabindex: -1, created: takeFocus },
    h("div.welcome", logo()),
    classChoice(),
    h("div.card.stack", codeForm(t.enterYourClassCode()), h("p.problem", { role: "alert" }, state.notice)),
    h("div.row.quiet-links", languageButton(), schoolLinks()));
}

/** Any code will do: a class's, a card's, or that of a room or of homework. @param {string} label @returns {Node} */
export function codeForm(label) {
  /** @param {Record<string, string>} values @returns {boolean} */
  const open = (values) => {
    const code = readCode(values.code);
    if (!code) toast(t.badClassCode(), "bad");
    else if (isClassCode(code) || isCardCode(code)) openClassCode(code);
    else location.assign(`?code=${code}`);
    return code !== null;
  };
  return form("stack", open,
    field(label, { name: "code", class: "code", autocapitalize: "characters", required: true, "data-first": true }),
    h("button.primary.large", t.go()));
}

/** @returns {Node} */
export function staffSecretField() {
  return field(t.staffSecret(), { name: "secret", type: "password", required: true });
}

/** @param {string} typed @returns {string | null} */
export function readStaffSecret(typed) {
  const secret = readCode(typed);
  if (!secret) toast(t.badStaffSecret(), "bad");
  return secret;
}

/** @returns {void} */
export function askWhoHosts() {
  /** @param {Record<string, string>} values @returns {false} */
  const goOn = ({ name, secret: typed }) => {
    const secret = readStaffSecret(typed);
    if (!secret) return false;
    show(null);
    Object.assign(state, { staff: { name, secret }, choosesPurpose: true });
    return false;
  };
  openDialog(t.hostAGame(), () => form("stack", goOn,
    field(t.yourName(), { name: "name", maxlength: 20, required: true, value: recall("name") ?? "", "data-first": true }),
    staffSecretField(), h("button.primary", t.goOn())));
}
