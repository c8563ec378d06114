// Numbers and letters as people read them.

/** @param {number} amount @returns {string} */
export function money(amount) {
  return `${amount < 0 ? "-" : ""}$${Math.abs(amount).toLocaleString("en")}`;
}

/** @param {number} amount @returns {string} */
export function signedMoney(amount) {
  return (amount > 0 ? "+" : "") + money(amount);
}

/** Upper case where that is still one letter and cannot be taken for another.
 * @param {string} letter @returns {string} */
export function capital(letter) {
  const upper = letter.toUpperCase();
  return upper.length === letter.length && letter !== "ı" ? upper : letter;
}

/** @param {number} count @param {string} one @param {string} many @returns {string} */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {number} seconds @returns {string} */
export function clockTime(seconds) {
  return seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} date such as 2027-01-15 @returns {string} */
export function longDate(date) {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
}

/** @param {string} text @returns {string[]} */
export function lettersOf(text) {
  return text.toLowerCase().match(/\p{L}/gu) ?? [];
}

/** The server's sentences may end in advice on a command, for which the page has a button.
 * @param {string} sentence @returns {string} */
export function withoutCommands(sentence) {
  return sentence.replace(/ \([^()]* \/[a-z][^()]*\)/g, "").replace(/(?:;|\.)[^.;]* \/[a-z]+\b.*$/, ".");
}
