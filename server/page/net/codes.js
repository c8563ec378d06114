// Codes, as people type them and as links arrive.

/** As in protocol/src/keys.rs. */
export const CODE_SYMBOLS = "3479CFHJKMNPRTWXY";
const [OF_A_CHALLENGE, OF_A_CLASS, OF_A_CARD] = [7, 8, 10];

/** Reads what is plainly meant: in groups, in a link, or at the end of a sentence.
 * @param {string} text @returns {string | null} */
export function readCode(text) {
  const start = text.replace(/^.*?code=/i, "").split(/[?&#]/)[0].trim().toUpperCase();
  const readings = [start.replace(/[\s-]/g, ""), start];
  const long = readings[0].match(/^[^\p{L}\d]*([A-Z\d]{7,8}|[A-Z\d]{10})(?![\p{L}\d])/u)?.[1];
  // A room's code with a word after it can be as long.
  if (long && (!/\s/.test(start) || [...long].every((symbol) => CODE_SYMBOLS.includes(symbol)))) return long;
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
  return /[BDVZ]/.test(code) && !isChallengeCode(code);
}

/** @param {string} code @returns {boolean} */
export function isChallengeCode(code) {
  return code.length === OF_A_CHALLENGE;
}

/** @param {string} code @returns {boolean} */
export function isClassCode(code) {
  return code.length === OF_A_CLASS;
}

/** @param {string} code @returns {boolean} */
export function isCardCode(code) {
  return code.length === OF_A_CARD;
}

/** A long code is read in two halves. @param {string} code @returns {string} */
export function grouped(code) {
  return code.length < OF_A_CLASS ? code : `${code.slice(0, code.length / 2)}-${code.slice(code.length / 2)}`;
}
