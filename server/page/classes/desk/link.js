// Her one link: keeping it, and replacing it. It is written out only on paper, since the class may be looking.

/** @import { Child, Node } from "../../lib/dom.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { copy, saveFile } from "../../lib/sharing.js";
import { recall, remember } from "../../lib/storage.js";
import { LONG_TOAST_MS, openDialog, redraw, toast } from "../../model/state.js";
import { CODE_SYMBOLS } from "../../net/codes.js";
import { readKey, show, teachersLink } from "../../net/routes.js";
import { qrPicture } from "../../screens/hosting/invitation.js";
import { button, checkBox, confirmFirst } from "../../screens/parts.js";
import { page, section, smallButton } from "../parts.js";
import { Refusal, act, ask, latest } from "../server.js";
import { home } from "./home.js";
import { change, closeDesk, closeDeskInOtherTabs, isRemembered, isUnsure, key, openDesk, setRemembered, theDesk, withKey } from "./key.js";

const KEY_LENGTH = 24;

/** @returns {void} */
export function noteLinkIsNew() {
  remember("link is not kept", true);
}

/** @returns {void} */
function noteLinkIsKept() {
  remember("link is not kept", false);
  redraw();
}

/** Until she has saved, printed or copied it. @returns {Child} */
export function reminder() {
  return recall("link is not kept") && h("div.card.row.wrapping.done", h("p", t.linkIsNotKept()), smallButton(t.keepMyLink(), () => show({ at: "link" })));
}

/** @returns {Node} */
export function linkScreen() {
  // A link that opens nothing must not be kept as if it did.
  if (!theDesk().value) return home();
  const goOn = () => (isNew && !isRemembered() ? toast(t.keepItFirst(), "bad") : show({ at: "desk" }));
  const [link, isNew] = [teachersLink(key()), recall("link is not kept")];
  const qr = latest("Qr", { Qr: [link] }).value?.[0] ?? [];
  const copied = (/** @type {boolean} */ worked) => (worked ? toast(t.linkIsCopied(), "good", LONG_TOAST_MS) : (openDialog(t.copyThis(), () => h("p.link", link)), redraw()));
  return page({ title: t.keepYourLink(), back: { at: "desk" }, look: "start-of-desk" },
    h("div.stack.unprinted",
      h("section.card.stack", h("p", t.linkAbout()),
        h("div.row.wrapping",
          button(t.saveAsAFile(), () => (saveFile(shortcutTo(link), `${t.deskFileName()}.html`), noteLinkIsKept()), { class: isNew && "primary" }),
          button(t.printIt(), () => (print(), noteLinkIsKept())),
          button(t.copyMyLink(), () => void copy(link).then(copied).then(noteLinkIsKept))),
        rememberBox()),
      button(t.goToMyDesk(), goOn, { class: isNew ? "large" : "primary large" }),
      h("details", h("summary", t.replaceOrDelete()),
        section(t.replaceMyLink(), null, h("p", t.replacingAbout()),
          h("div.row.wrapping",
            button(t.replaceMyLink(), () => confirmFirst(t.askToReplaceLink(), t.replacingAbout(), t.replaceMyLink(), () => act(replaceKey))),
            button(t.deleteMyDesk(), askToDeleteDesk, { class: "danger" }))))),
    h("div.only-printed.stack", h("h1", t.deskFileName()), h("p", t.printedLinkAbout()), qrPicture(qr), h("p.link", link), h("p.code", key())));
}

/** @returns {Node} */
export function rememberBox() {
  return checkBox(t.rememberMyDesk(), isRemembered(), setRemembered);
}

/** A page that any computer opens with a double click. @param {string} link @returns {Blob} */
function shortcutTo(link) {
  const file = document.implementation.createHTMLDocument(t.deskFileName());
  const paragraph = (/** @type {string | Element} */ content) => file.body.appendChild(file.createElement("p")).append(content);
  file.head.appendChild(file.createElement("meta")).setAttribute("charset", "utf-8");
  paragraph(t.printedLinkAbout());
  paragraph(Object.assign(file.createElement("a"), { href: link, textContent: t.goToMyDesk() }));
  return new Blob([`<!doctype html>${file.documentElement.outerHTML}`], { type: "text/html" });
}

/** @returns {string} */
function randomKey() {
  const symbols = [...crypto.getRandomValues(new Uint32Array(KEY_LENGTH))].map((number) => CODE_SYMBOLS[number % CODE_SYMBOLS.length]);
  return readKey(symbols.join("")) ?? "";
}

/** The new key is made and noted here first, so that an answer that is lost cannot take her desk with it.
 * @returns {Promise<void>} */
async function replaceKey() {
  const next = pendingKey() ?? randomKey();
  remember("next desk key", [key(), next], isRemembered() ? "localStorage" : "sessionStorage");
  try {
    await ask("Done", withKey({ ReplaceKey: next }));
  } catch (error) {
    if (isUnsure(error)) throw new Refusal("NoAnswer", t.replacingIsUnsure());
    // An earlier try may have gone through.
    await ask("Desk", { Desk: [next, "Open"] }).catch(() => Promise.reject(error));
  }
  takeUp(next);
}

/** What the open key was to be replaced by, if that was never confirmed. @returns {string | null} */
export function pendingKey() {
  const [old, next] = recall("next desk key", "sessionStorage") ?? recall("next desk key") ?? [];
  return old === key() ? next : null;
}

/** @param {string} next @returns {void} */
export function takeUp(next) {
  const wasRemembered = isRemembered();
  closeDeskInOtherTabs();
  openDesk(next);
  if (wasRemembered) remember("desk key", next);
  remember("next desk key", null);
  remember("next desk key", null, "sessionStorage");
  noteLinkIsNew();
  show({ at: "link" }, "replaceState");
  toast(t.linkIsReplaced(), "good", LONG_TOAST_MS);
}

/** @returns {void} */
function askToDeleteDesk() {
  confirmFirst(t.askToDeleteDesk(), t.deletingDeskAbout(), t.deleteMyDesk(), () => change("DeleteDesk", () => {
    closeDesk();
    show({ at: "desk" });
    toast(t.deskIsDeleted());
  }));
}
