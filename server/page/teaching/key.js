// How a teacher keeps the key to the marks of a lesson or homework without a class.

/** @import { Child } from "../lib/dom.js" */
import { t } from "../lib/catalogue.js";
import { isKeyRemembered, keepKey, setKeyRemembered } from "../model/keyring.js";
import { checkBox } from "../screens/parts.js";

/** @param {string} key @param {string} title under which it is listed @returns {Child} */
export function rememberKeyBox(key, title) {
  return checkBox(t.rememberTheseMarks(), isKeyRemembered(key), (isOn) => {
    keepKey(key, title);
    setKeyRemembered(key, isOn);
  });
}
