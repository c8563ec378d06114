import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { faults, startBrowser, stopAll } from "../scripts/harness.js";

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

export async function rewards(page, rows = ".scores li") {
  const read = async (row) => [await row.locator("bdi").textContent(), (await row.locator(".reward, :scope > b").textContent()).replaceAll(",", "")];
  return Object.fromEntries(await Promise.all((await page.locator(rows).all()).map(read)));
}
