import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { faults, linkOn, press, sees, solve, startBrowser, startServer, stopAll, visit } from "../scripts/harness.js";

export const NO_WAITS = "--cooldown 0 --tie-window 0";
/** Amounts then show at once, and are not counted up. */
export const STILL = { reducedMotion: "reduce" };

export const LESSON = { buttons: ["Host a game", "A lesson"] };

export let browser;
before(async () => (browser = await startBrowser()));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});
after(stopAll);

/** Ann's party in its lobby, with these guests in it. */
export async function hostWith(flags, names, options = {}) {
  const { url } = await startServer(flags);
  const [host, guests] = [await visit(browser, url, "Ann", { buttons: ["Host a game", "A party"], ...options }), []];
  for (const name of names) guests.push(await visit(browser, await linkOn(host), name, options));
  await host.getByRole("heading", { name: `${names.length + 1} player` }).waitFor();
  return { url, host, guests };
}

/** A teacher who has pasted her list, and had it read. */
export async function paste(list, options = {}) {
  const { url } = await startServer("");
  const teacher = await visit(browser, url, "Teacher", { ...LESSON, ...options });
  await teacher.getByLabel("Or paste").fill(list);
  await press(teacher, "Read the list");
  return teacher;
}

/** A teacher whose list is in use. `column` holds the words, if the reader has to ask. */
export async function lessonOf(list, { column, ...options } = {}) {
  const teacher = await paste(list, options);
  if (column) await teacher.getByRole("combobox", { name: `Column ${column}` }).selectOption("Words");
  await press(teacher, /^Use th(is|ese)/);
  await sees(teacher, /words? ready/);
  return teacher;
}

/** Types a lesson's word rightly, and goes on unless it was the last. */
export async function spell(page, word) {
  await page.getByRole("button", { name: "Check" }).waitFor();
  await solve(page, word);
  await sees(page, /Well done|That is the end/);
  if (await page.getByRole("button", { name: "Next word" }).count()) await press(page, "Next word");
}

/** After `giveVoices`. */
export function saidBy(page) {
  return page.evaluate(() => window.said.map(({ text }) => text));
}

/** Returns a function that lists what the page has asked of its room from now on. */
export async function sentBy(page) {
  await page.evaluate(() => {
    const send = WebSocket.prototype.send;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
      if (!/^("Pong"|\{"Locale"|qr )/.test(text)) window.sent.push(JSON.parse(text));
      send.call(this, text);
    };
  });
  return () => page.evaluate(() => window.sent);
}

export async function rewards(page, rows = ".scores li") {
  const read = async (row) => [await row.locator("bdi").textContent(), (await row.locator(".reward, :scope > b").textContent()).replaceAll(",", "")];
  return Object.fromEntries(await Promise.all((await page.locator(rows).all()).map(read)));
}
