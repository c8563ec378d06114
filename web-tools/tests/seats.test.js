import assert from "node:assert/strict";
import { test } from "node:test";
import { board, open, press, sees, startServer, tap, visit } from "../scripts/harness.js";
import { startProxy } from "../scripts/proxy.js";
import { NO_WAITS, STILL, browser, rewards } from "./support.js";

async function withReward(page) {
  await tap(page, "C");
  await board(page, "C, blank, blank");
  return rewards(page);
}

async function isBack(page, before) {
  await board(page, "C, blank, blank");
  assert.deepEqual(await rewards(page), before);
}

/** A page that loads from now on waits for the other tabs until it is answered, however slow the machine is. */
function stopTimers(page) {
  return page.context().addInitScript(() => (window.setTimeout = () => 0));
}

test("a reload, Back, and another site all lead to the same seat, with storage blocked", async () => {
  const { url } = await startServer(`--word cat ${NO_WAITS}`);
  const page = await open(browser, "about:blank", STILL);
  await page.addInitScript(() => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => { throw new Error("blocked"); } })));
  await page.goto(url);
  await page.getByLabel("Your name").fill("Ann");
  await page.keyboard.press("Enter");
  const before = await withReward(page);
  await page.reload();
  await isBack(page, before);
  await page.goBack();
  await press(page, "No, go back");
  await isBack(page, before);
  await page.goto("about:blank");
  await page.goBack();
  await isBack(page, before);
});

test("a lost network is shown, and a tab that wakes to a silent socket gets its seat back", async () => {
  const proxy = await startProxy((await startServer(`--word cat ${NO_WAITS}`)).url);
  const page = await visit(browser, proxy.url, "Ann", STILL);
  const before = await withReward(page);
  for (const breakDown of [proxy.cut, proxy.silence]) {
    proxy.isUp = false;
    breakDown();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await sees(page, "Reconnecting");
    proxy.isUp = true;
    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    await isBack(page, before);
  }
  await tap(page, "A");
  await board(page, "C, A, blank");
});

test("a duplicated tab asks before it takes the seat, and the first tab is told", async () => {
  const { url } = await startServer(`--word cat ${NO_WAITS}`);
  const page = await visit(browser, url, "Ann", STILL);
  const before = await withReward(page);
  await stopTimers(page);
  // A window that a page opens gets a copy of its session, as a duplicate does.
  const duplicate = async () => (await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]))[0];
  const second = await duplicate();
  await press(second, "Join as another player");
  await sees(page, "Ann 2");
  const third = await duplicate();
  await press(third, "Play here instead");
  await isBack(third, { ...before, "Ann 2": "$0" });
  await sees(page, "open in another tab");
});

test("somebody who leaves while the page is still going back to the seat can play afresh", async () => {
  const { url } = await startServer(`--word cat ${NO_WAITS}`);
  const page = await visit(browser, url, "Ann", STILL);
  await stopTimers(page);
  await page.reload();
  await press(page, "Leave it");
  await press(page, "Play");
  await board(page, "blank, blank, blank");
});

test("the identity that the first release's page stored is still the one that is sent", async () => {
  const { url } = await startServer("");
  const [page, identity] = [await open(browser, url), Array.from({ length: 16 }, (_, index) => index)];
  await page.evaluate((identity) => Object.assign(localStorage, { name: '"Ann"', "identity Ann": JSON.stringify(identity) }), identity);
  const [socket] = await Promise.all([page.waitForEvent("websocket"), page.reload()]);
  const entering = socket.waitForEvent("framesent", ({ payload }) => payload.includes("Enter"));
  await press(page, "Play");
  assert.deepEqual(JSON.parse((await entering).payload).Enter.identity, identity);
});

test("after a restart the page rejoins by itself, and one of another version reloads first", async () => {
  const first = await startServer("--word cat");
  const page = await open(browser, "about:blank");
  await page.addInitScript(() => {
    const Real = WebSocket;
    if (performance.getEntriesByType("navigation")[0].type === "reload") window.hasReloaded = true;
    else window.WebSocket = function (url) { return new Real(url.replace(/v=\w+/, "v=old")); };
  });
  await page.goto(first.url);
  await page.waitForFunction(() => window.hasReloaded);
  await page.getByLabel("Your name").fill("Ann");
  await page.keyboard.press("Enter");
  await board(page, "blank");
  first.kill();
  await sees(page, "Reconnecting");
  await startServer(`--word ox --web ${new URL(first.url).host}`);
  await page.getByRole("img", { name: "Board: blank, blank", exact: true }).waitFor();
});
