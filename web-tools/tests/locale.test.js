// The pseudo-locale has no plain letter, and names and words here are Greek. So a word in plain
// letters has come from outside the catalogue.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, startServer } from "../scripts/harness.js";
import { NO_WAITS, STILL, browser } from "./support.js";

const LIST = "γάτα\tνιαουρίζει\nσκύλος\tγαβγίζει";
/** Addresses, codes, the game's name, and names that the server or the browser supplies. */
const DATA = "a, code, .code, .code-tiles, .logo, option";

/** A page, with buttons that are named by their messages. */
async function person(url, name, found) {
  const page = await open(browser, url, { ...STILL, locale: "en-XA" });
  const say = (key, ...values) => page.evaluate(async ([key, values]) => {
    const { t } = await import(new URL("lib/catalogue.js", document.querySelector("script[src$='main.js']").src));
    return t[key](...values);
  }, [key, values]);
  const look = async () => {
    const texts = await page.evaluate((data) => {
      const shown = [...document.querySelectorAll("#app *, #spoken *")].filter((element) => !element.closest(data));
      const own = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
      return shown.flatMap((element) => [...own(element), ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name))]);
    }, DATA);
    const code = new URL(page.url()).searchParams.get("code") ?? "";
    texts.join(" ").replaceAll(code || "\0", "").match(/[A-Za-z]{2,}/g)?.forEach((word) => found.add(word));
  };
  const shows = (selector) => page.locator(selector).first().waitFor().then(look);
  const sees = async (...message) => shows(`text=${await say(...message)}`);
  const press = async (...message) => {
    const button = page.getByRole("button", { name: await say(...message) }).first();
    await button.waitFor();
    await look();
    await button.click();
  };
  const solve = async (word) => {
    await page.locator("#word").fill(word);
    await page.keyboard.press("Enter");
  };
  await page.locator("#name").fill(name);
  return { page, shows, sees, press, solve };
}

async function giveList(host) {
  await host.page.locator("textarea").fill(LIST);
  await host.press("readTheList");
  await host.press("useTheseWords", 2);
}

test("nothing on the screens of a party or a lesson comes from outside the catalogue", async () => {
  const { url } = await startServer(`${NO_WAITS} --rounds 1 --pause 0 --teams 2`);
  const found = new Set();
  const ann = await person(url, "Άννα", found);
  for (const dialog of ["openRooms", "whatIsStored"]) {
    await ann.press(dialog);
    await ann.press("close");
  }
  for (const button of ["hostAGame", "aParty", "yourOwnWords"]) await ann.press(button);
  await giveList(ann);
  const nikos = await person(ann.page.url(), "Νίκος", found);
  await nikos.press("join");
  for (const mode of ["race", "wheel", "class", "setters"]) {
    await ann.press("modeAbout", mode);
    await nikos.sees("modeSummary", mode);
    await ann.press("startTheMatch");
    if (mode === "setters") await Promise.all([ann, nikos].map((one) => one.shows(".playing .whole h2")));
    else await nikos.press("solve");
    for (const button of ["menu", "howToPlay", "close", "menu", "allScores", "close", "menu", "endTheMatch", "endIt"]) await ann.press(button);
    if (mode !== "setters") await ann.press("changeTheGame");
  }
  await ann.press("modeAbout", "lesson");
  await ann.press("startTheLesson");
  await nikos.sees("wordNumber", 1, 2);
  await ann.sees("doneCount", 0, 1);
  await nikos.solve("γάτα");
  await nikos.press("nextWord");
  await nikos.sees("wordNumber", 2, 2);
  await nikos.solve("σκύλος");
  await nikos.sees("lessonDone");
  await ann.press("seeTheMarks");
  await ann.sees("legendRightAgain");

  // The browser itself writes dates and lists.
  const dates = Array.from({ length: 84 }, (_, index) => new Date(2027, index % 12, 1 + index % 7).toLocaleDateString("en-GB", { weekday: "long", month: "long" }));
  assert.deepEqual([...found].filter((word) => !["wordrace", "and"].includes(word) && !dates.join().includes(word)), []);
});
