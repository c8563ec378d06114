// The device's own voices. One that would send its text to a server is never used.

/** @typedef {{ text: string, language: string }} Phrase */

const [USUAL_RATE, SLOW_RATE] = [0.9, 0.55];
/** Chrome may drop what it is given right after a cancel. */
const AFTER_CANCEL_MS = 80;
/** Other codes under which systems list a language. @type {Record<string, string[]>} */
const ALIASES = { he: ["iw"], no: ["nb"], zh: ["cmn"] };
/** Apple's jokes and robots, which would otherwise come first in the alphabet. eSpeak's have a plus sign. */
const NOVELTIES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b|\+/;
/** These end a phrase without anything being wrong with the voice. */
const HARMLESS_ERRORS = ["interrupted", "canceled", "not-allowed", "audio-busy", "audio-hardware"];

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
/** @type {Map<string, SpeechSynthesisVoice | null>} */
const chosen = new Map();
let [timer, onChange] = [0, () => {}];

/** A browser lists its voices only some time after it is first asked. @param {() => void} listener @returns {void} */
export function watchVoices(listener) {
  onChange = listener;
  if (synthesis) synthesis.onvoiceschanged = () => (chosen.clear(), onChange());
}

/** @param {string} language such as `fr` @returns {SpeechSynthesisVoice | null} */
function voiceFor(language) {
  if (chosen.has(language)) return chosen.get(language) ?? null;
  const tag = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.toLowerCase().replace("_", "-");
  const codes = [language, ...(ALIASES[language] ?? [])];
  const fitting = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService && codes.includes(tag(voice).split("-")[0]));
  // That of France for French, where Belgium's or Canada's would come first in the list.
  const usual = `${language}-${new Intl.Locale(language).maximize().region}`.toLowerCase();
  /** @param {SpeechSynthesisVoice} voice @returns {number} */
  const merit = (voice) => {
    const isOwnRegion = navigator.languages.some((wanted) => wanted.toLowerCase() === tag(voice));
    const inOrderOfWeight = [!NOVELTIES.test(voice.name), isOwnRegion, voice.default, tag(voice) === usual];
    return inOrderOfWeight.reduce((sum, holds) => 2 * sum + Number(holds), 0);
  };
  const best = fitting.sort((a, b) => merit(b) - merit(a))[0] ?? null;
  // Safari tells of no change, so an empty list is asked for again.
  if (synthesis?.getVoices().length) chosen.set(language, best);
  return best;
}

/** @param {string} language @returns {boolean} */
export function canSay(language) {
  return voiceFor(language) !== null;
}

/** In place of whatever is being said. A phrase that has no voice is left out.
 * @param {Phrase[]} phrases @param {boolean} isSlow @returns {void} */
export function say(phrases, isSlow = false) {
  const begin = () => phrases.filter(({ text, language }) => text && canSay(language)).forEach(({ text, language }) => {
    const voice = voiceFor(language);
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice?.lang, rate: isSlow ? SLOW_RATE : USUAL_RATE });
    utterance.onerror = ({ error }) => HARMLESS_ERRORS.includes(error) || (chosen.set(language, null), onChange());
    synthesis?.speak(utterance);
  });
  const isBusy = synthesis?.speaking || synthesis?.pending;
  hush();
  // Safari speaks only from within a tap, so it does not wait unless it must.
  if (isBusy) timer = setTimeout(begin, AFTER_CANCEL_MS);
  else begin();
}

/** @returns {void} */
export function hush() {
  clearTimeout(timer);
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}
