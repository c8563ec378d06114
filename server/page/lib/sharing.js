// Getting text out of the page, and to a screen reader. Over plain http there is no clipboard API.

const SPOKEN_LINES = 5;

/** Says whether it worked. @param {string} text @returns {Promise<boolean>} */
export async function copy(text) {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (copied) return true;
  const [focused, field] = [document.activeElement, document.createElement("textarea")];
  Object.assign(field, { value: text, className: "unseen", readOnly: true });
  // Behind an open dialog nothing can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  // On iOS `select` alone may select nothing.
  field.setSelectionRange(0, text.length);
  const worked = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return worked;
}

/** @param {Blob} content @param {string} name @returns {void} */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For a screen reader alone. @param {string} text @returns {void} */
export function speak(text) {
  const log = document.getElementById("spoken");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.childElementCount > SPOKEN_LINES) log.firstElementChild?.remove();
}
