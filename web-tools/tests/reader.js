// Somebody at the page in one language, who knows its buttons by their messages and notes all that she is shown.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { misfits } from "../scripts/fitting.js";
import { SIZES, open, root } from "../scripts/harness.js";
import { STILL, browser } from "./support.js";

/** Addresses, codes, the game's name, and names that the server or the browser supplies. */
const DATA = "a, code, .code, .code-tiles, .logo, .link, .language, [name=zone]";

/** On a phone, with a browser that is set to `locale`. */
export async function reader(url, locale) {
  const page = await open(browser, url, { ...STILL, locale, viewport: SIZES.phone });
  const [shown, faults] = [new Set(), new Set()];
  const say = (key, ...values) => page.evaluate(async ([key, values]) => {
    const load = (path) => import(new URL(path, document.querySelector("script[src$='main.js']").src));
    const { t } = await load("lib/catalogue.js");
    if (!t[key]) await load(`locales/${document.documentElement.lang}-classes.js`);
    return t[key](...values);
  }, [key, values]);
  const look = async () => {
    const texts = await page.evaluate((data) => {
      const elements = [...document.querySelectorAll("#app *, #spoken *")].filter((element) => !element.closest(data));
      const own = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
      return elements.flatMap((element) => [...own(element), ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name))]);
    }, DATA);
    wordsOf(texts.join(" ").replace(/\b[A-Z\d]{4,}\b/g, "")).forEach((word) => shown.add(word));
    (await page.evaluate(misfits)).forEach((fault) => faults.add(fault));
  };
  const shows = (selector) => page.locator(selector).first().waitFor().then(look);
  const sees = async (...message) => page.locator("#app").getByText(await say(...message)).locator("visible=true").first().waitFor().then(look);
  const tap = async (name) => {
    const button = page.locator("dialog[open], body:not(:has(dialog[open]))").getByRole("button", { name }).first();
    await button.waitFor();
    await look();
    await button.click();
  };
  const startOf = (text) => new RegExp(`^${text.replace(/[.*+?()[\]]/g, "\\$&").replace(/\s/g, "\\s")}( |$)`);
  const press = async (...message) => tap(startOf(await say(...message)));
  const fill = async (key, text) => page.getByLabel(await say(key)).fill(text);
  const solve = async (word) => {
    await page.locator("#word").fill(word);
    await page.keyboard.press("Enter");
  };
  return { page, shown, faults, say, look, shows, sees, tap, press, fill, solve };
}

export function wordsOf(text) {
  return text.match(/\p{L}{2,}/gu) ?? [];
}

/** All that a language's messages hold, in lower case, without keys, arguments or comments. */
function textOf(tag) {
  const folder = join(root, "locales", tag);
  const files = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  return files.join("\n").replace(/^#.*|^[\w-]+ =|\$\w+|\[\w+\]|\.advice|\{ ".*?" \}/gm, "").toLowerCase();
}

/** Those of `words` that another language's messages have, and this one's do not. */
export function foreignWords(words, tag) {
  const own = textOf(tag);
  const others = new Set(["en", "de", "es", "fr", "pt"].flatMap((other) => wordsOf(textOf(other))));
  return [...words].filter((word) => others.has(word.toLowerCase()) && !own.includes(word.toLowerCase()));
}
