// Codes, as people type them and as links arrive.

/** Reads what is plainly meant: in groups, in a link, or at the end of a sentence.
 * @param {string} text @returns {string | null} */
export function readCode(text) {
  const start = text.replace(/^.*?code=/i, "").split(/[?&#]/)[0].trim().toUpperCase();
  const readings = [start.replace(/[\s-]/g, ""), start];
  return readings.map((reading) => reading.match(/^[^\p{L}\d]*([A-Z\d]{5})(?![\p{L}\d])/u)?.[1]).find(Boolean) ?? null;
}

/** What stands for the code in this page's address, whole or not. @returns {string | null} */
export function linkedText() {
  // Some apps escape what they pass on, or turn the question mark into something else.
  const address = (location.search + location.hash).replace(/%([2-3][\dA-F])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return address.replaceAll("+", " ").match(/[?&#;]code=([^?&#]*)/i)?.[1] ?? null;
}

/** @returns {string | null} */
export function linkedCode() {
  return readCode(linkedText() ?? "");
}

/** @param {string} code @returns {boolean} */
export function isHomeworkCode(code) {
  return /[BDVZ]/.test(code);
}
