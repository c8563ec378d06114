// Small helpers. Text only ever enters the page through textContent and text nodes.

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** An input, select or textarea. @param {string} id @returns {HTMLInputElement} */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {() => void} action @param {...(Node | string)} label @returns {HTMLButtonElement} */
export function button(action, ...label) {
  const element = make("button", "", ...label);
  element.addEventListener("click", action);
  return element;
}

/** Unchanged text is left alone, so that a screen reader does not say it again.
 * @param {string} id @param {string} text @returns {void} */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} id @param {unknown} visible @returns {void} */
export function show(id, visible) {
  byId(id).hidden = !visible;
}

/** @type {Map<string, string>} */
const builtFrom = new Map();

/** Builds an element's children anew only if `source` has changed, and keeps the focus in place.
 * @param {string} id @param {unknown} source @param {() => (Node | string)[]} build @returns {void} */
export function rebuild(id, source, build) {
  const [parent, fingerprint] = [byId(id), JSON.stringify(source)];
  if (builtFrom.get(id) === fingerprint) return;
  builtFrom.set(id, fingerprint);
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : "";
  parent.replaceChildren(...build());
  if (focused) document.getElementById(focused)?.focus();
}

/** Passes on the text of a form's one input, and clears it.
 * @param {string} formId @param {string} inputId @param {(text: string) => void} take @returns {void} */
export function onSubmit(formId, inputId, take) {
  byId(formId).addEventListener("submit", (event) => {
    event.preventDefault();
    take(field(inputId).value);
    field(inputId).value = "";
  });
}

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
byId("dialog-close").addEventListener("click", () => dialog.close());
byId("dialog-body").addEventListener("click", (event) => {
  if (event.target instanceof HTMLButtonElement) dialog.close();
});

/** @param {string} title @param {...Node} body @returns {void} */
export function openDialog(title, ...body) {
  setText("dialog-title", title);
  byId("dialog-body").replaceChildren(...body);
  if (!dialog.open) dialog.showModal();
}

let toastTimer = 0;

/** @param {string} text @returns {void} */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText("toast", ""), 1500 + 40 * text.length);
}
