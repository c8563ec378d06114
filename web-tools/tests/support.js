import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { faults, linkOn, startBrowser, startServer, stopAll, visit } from "../scripts/harness.js";

export const NO_WAITS = "--cooldown 0 --tie-window 0";
/** Amounts then show at once, and are not counted up. */
export const STILL = { reducedMotion: "reduce" };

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
