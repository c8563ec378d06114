// The choice of languages, on each first screen.

/** @import { Child, Node } from "../lib/dom.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { choosePageLanguage, chooseWordsLanguage, languageName, offered, pageLanguage, wordsLanguage } from "../lib/languages.js";
import { closeDialog, openDialog } from "../model/state.js";
import { IS_SCHOOL } from "../net/socket.js";
import { button, icon, select } from "./parts.js";

/** Each is named in itself, for whoever cannot read the page. @param {string} code @returns {string} */
function ownName(code) {
  return capitalised(languageName(code, code));
}

/** `hasWords` is for a screen that leads to built-in words.
 * @param {{ hasWords?: boolean, beforeReload?: () => void }} options @returns {Node} */
export function languageButton({ hasWords = false, beforeReload } = {}) {
  const names = new Set([pageLanguage(), ...(hasWords ? [wordsLanguage()] : [])].map(ownName));
  const open = () => openDialog(t.pageLanguage(), () => choices(hasWords && !IS_SCHOOL, beforeReload));
  return button([icon("globe"), [...names].join(" · ")], open, { class: "quiet language", title: t.pageLanguage() });
}

/** @param {boolean} hasWords @param {(() => void) | undefined} beforeReload @returns {Child} */
function choices(hasWords, beforeReload) {
  const option = (/** @type {string} */ tag) => {
    const isShown = tag === document.documentElement.lang;
    const choose = () => (isShown ? closeDialog() : (beforeReload?.(), choosePageLanguage(tag)));
    return button(ownName(tag), choose, { lang: tag, "aria-pressed": isShown, class: isShown && "primary" });
  };
  const words = offered("packs").map((code) => /** @type {[string, string]} */ ([code, languageName(code)]));
  return [
    h("div.menu", offered("locales").map(option)),
    hasWords && select(t.wordsLanguage(), wordsLanguage(), words, chooseWordsLanguage),
  ];
}
