// Finds text that is cut off or overflows. Both functions run in the page.

/** Draws the page in another language, without a reload, so that one tour serves them all. Sentences that it has made
 * already, as in the feed, stay as they are. @param {string} tag @returns {Promise<void>} */
export async function drawIn(tag) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector("script[src$='main.js']"));
  const load = (/** @type {string} */ path) => import(new URL(path, main.src).href);
  const [{ t }, { redraw }] = [await load("lib/catalogue.js"), await load("model/state.js")];
  const known = (/** @type {any} */ (window).catalogues ??= {});
  for (const wanted of [document.documentElement.lang, tag].filter((one) => !known[one])) {
    await Promise.all([load(`locales/${wanted}.js`), load(`locales/${wanted}-classes.js`)]);
    known[wanted] ??= { ...t };
  }
  // A part that is known by its label is made anew, and would lose what has been typed into it.
  const fields = () => [...document.querySelectorAll("input:not([type=file]), textarea")].map((field) => /** @type {HTMLInputElement} */ (field));
  const typed = fields().map(({ value, checked }) => ({ value, checked }));
  Object.assign(t, known[tag]);
  Object.assign(document.documentElement, { lang: tag, dir: tag === "ar-XB" ? "rtl" : "ltr" });
  redraw();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  fields().forEach((field, index) => Object.assign(field, typed[index]));
  // An amount that counts up is written again only when it changes.
  const { money } = await load("lib/format.js");
  for (const amount of [...document.querySelectorAll(".reward")].filter(({ children }) => !children.length)) {
    /** @type {Text} */ (amount.firstChild).data = money(Number(amount.textContent?.replace(/[^-\d]/g, "")));
  }
}

/** Names and words are their owners', and may be cut. @returns {string[]} each fault, with its text */
export function misfits() {
  const SLACK = 1.5;
  /** @type {string[]} */
  const found = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isSeen = (/** @type {Element} */ element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, option, textarea, svg");
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

  /** @param {Text} text @param {number} start @param {number} end @returns {DOMRect[]} */
  function boxesOf(text, start, end) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** What scrolls may be partly out of sight. @param {DOMRect} box @param {Element} parent @returns {boolean} */
  function overflows(box, parent) {
    const inSight = { x: true, y: true };
    for (let around = /** @type {Element | null} */ (parent); around; around = around.parentElement) {
      const [style, frame] = [getComputedStyle(around), around.getBoundingClientRect()];
      inSight.x &&= !around.matches(".scrolling, .scores");
      inSight.y &&= !["auto", "scroll"].includes(style.overflowY) && !around.matches("body");
      const holds = style.overflowX !== "visible" || around.matches("button, .card, .sheet, .tag, .figures div, body");
      if (holds && inSight.x && (box.left < frame.left - SLACK || box.right > frame.right + SLACK)) return true;
      // A line's box is taller than its letters.
      const [top, bottom] = [box.top + box.height / 4, box.bottom - box.height / 4];
      if (holds && inSight.y && (top < frame.top || bottom > frame.bottom)) return true;
    }
    return false;
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = /** @type {Text} */ (texts.currentNode);
    const parent = /** @type {Element} */ (text.parentElement);
    if (!isSeen(parent) || parent.closest("bdi, a, code, .link, .latest, .initial") || !text.data.trim()) continue;
    if (boxesOf(text, 0, text.length).some((box) => overflows(box, parent))) found.push(`overflows: ${text.data}`);
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      if (new Set(boxesOf(text, index, index + word.length).map(({ top }) => Math.round(top / 8))).size > 1) found.push(`is broken: ${word}`);
    }
  }
  for (const field of [...scope.querySelectorAll("input[placeholder], select")].filter(isSeen)) {
    const style = getComputedStyle(field, field.matches("select") ? null : "::placeholder");
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (field.matches("select") ? 16 : 0);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const isOwn = field instanceof HTMLSelectElement && field.options.length > 20;
    const shown = field instanceof HTMLSelectElement ? [...(isOwn ? field.selectedOptions : field.options)].map(({ text }) => text) : [field.getAttribute("placeholder") ?? ""];
    found.push(...shown.filter((one) => pen.measureText(one).width > room + SLACK).map((one) => `is cut off: ${one}`));
  }
  const isWide = document.documentElement.scrollWidth > document.documentElement.clientWidth + 1;
  return isWide ? [...found, "the page is too wide"] : found;
}
