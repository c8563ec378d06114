// Before a desk is open: making one, and opening a link.

/** @import { Child, Node } from "../../lib/dom.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { remember } from "../../lib/storage.js";
import { forgetKey, keptKeys } from "../../model/keyring.js";
import { toast } from "../../model/state.js";
import { openKey, readKey, show } from "../../net/routes.js";
import { IS_SCHOOL } from "../../net/socket.js";
import { languageButton } from "../../screens/languages.js";
import { button, field, form } from "../../screens/parts.js";
import { page, section, waitingOrProblem } from "../parts.js";
import { askWhoHosts, readStaffSecret, staffSecretField } from "../school.js";
import { about, act, ask } from "../server.js";
import { openWhatIsStored } from "../stored.js";
import { closeDeskInThisTab, key, openDesk, openKeyIfAny, theClass, theDesk } from "./key.js";
import { noteLinkIsNew, pendingKey, takeUp } from "./link.js";
import { marksScreen } from "./marks.js";

/** @returns {Node} */
export function start() {
  return page({ title: t.forTeachers(), back: null, look: "start-of-desk" },
    section(t.aClassForTheTerm(), null, h("p", t.deskAbout()),
      about()?.may_make_desk === false ? h("p.faint", t.deskOnlyOnLaptop())
        : form("stack", makeDesk, IS_SCHOOL && staffSecretField(), h("button.primary.large", t.makeMyDesk()))),
    linkSection(),
    oneOffs(),
    teachersLinks());
}

/** @param {Record<string, string>} values @returns {false} */
function makeDesk(values) {
  const secret = IS_SCHOOL ? readStaffSecret(values.secret) : null;
  return (!IS_SCHOOL || secret !== null) && act(async () => {
    openDesk(await ask("Key", { NewDesk: secret }));
    noteLinkIsNew();
    show({ at: "link" });
  });
}

/** @returns {Node} */
function linkSection() {
  /** @param {Record<string, string>} values @returns {boolean} */
  const open = (values) => {
    const given = readKey(values.key);
    if (given) openKey(given);
    else toast(t.badKey(), "bad");
    return given !== null;
  };
  return section(t.iHaveALink(), null,
    form("row", open, field(t.teacherKeyOrLink(), { name: "key", required: true }), h("button", t.open())),
    h("small.faint", t.lostLinkAbout()));
}

/** For a key that opens nothing. If this browser has replaced it, the new one takes over. @returns {Child} */
export function afterWrongKey() {
  const next = pendingKey();
  return [next && h("span", { created: () => takeUp(next) }), linkSection()];
}

/** @returns {Child} */
export function oneOffs() {
  return keptKeys().length > 0 && section(t.setWithoutAClass(), null,
    keptKeys().map((kept) => button([kept.title, h("small", ` ${kept.date}`)], () => openKey(kept.key), { key: kept.key, class: "listed" })));
}

/** @returns {Node} */
export function teachersLinks() {
  return h("div.row.quiet-links", languageButton(), IS_SCHOOL && button(t.hostAGame(), askWhoHosts, { class: "quiet" }), button(t.whatIsStored(), openWhatIsStored, { class: "quiet" }));
}

/** A key opens a desk, or the marks of the one lesson or homework that it was made for. @returns {Child} */
export function givenKey() {
  if (!openKeyIfAny()) return start();
  const desk = theDesk();
  const own = desk.value?.is_for_a_term === false ? desk.value.classes[0] : null;
  const record = own && theClass(own.id);
  const assignment = record?.value?.[0].assignments[0];
  if (own && assignment) return marksScreen({ at: "marks", class: own.id, assignment: assignment.id, isOneOff: true });
  const goOn = () => {
    const opened = key();
    closeDeskInThisTab();
    openDesk(opened);
    show({ at: "desk" }, "replaceState");
  };
  const isWrong = desk.refusal?.kind === "WrongTeacherKey";
  return page({ title: t.forTeachers(), back: null, look: "start-of-desk" },
    waitingOrProblem(record ?? desk),
    desk.value?.is_for_a_term && h("span", { created: goOn }),
    isWrong && [afterWrongKey(), forgetKeyButton()]);
}

/** Of a lesson or homework that this browser lists. @returns {Child} */
export function forgetKeyButton() {
  const forget = () => {
    forgetKey(key());
    remember("given key", null, "sessionStorage");
    toast(t.keyForgotten());
  };
  return keptKeys().some((kept) => kept.key === key()) && button(t.forgetKey(), forget, { class: "quiet" });
}
