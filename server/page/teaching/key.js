// How a teacher keeps the key to the marks of a lesson or homework without a class.

/** @import { Child } from "../lib/dom.js" */
import { t } from "../lib/catalogue.js";
import { isKeyRemembered, keptKeys, setKeyRemembered } from "../model/keyring.js";
import { checkBox } from "../screens/parts.js";

/** @param {string} key @returns {Child} */
export function rememberKeyBox(key) {
  return keptKeys().some((kept) => kept.key === key) && checkBox(t.rememberTheseMarks(), isKeyRemembered(key), (isOn) => setKeyRemembered(key, isOn));
}
