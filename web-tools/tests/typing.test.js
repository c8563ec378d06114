// Nothing is played that was not sent, and nothing that was typed is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES, board, linkOn, press, sees, solve, startServer, tap, visit } from "../scripts/harness.js";
import { startProxy } from "../scripts/proxy.js";
import { NO_WAITS, STILL, browser, hostWith, sentBy } from "./support.js";

const typed = (page, text) => page.waitForFunction((text) => document.querySelector("#word").value === text, text);

test("keys only type, Enter sends one letter or the word, and a word that does not fit comes back at no cost", async () => {
  const { url } = await startServer(`--word cat --tries 6 ${NO_WAITS}`);
  const page = await visit(browser, url, "Ann");
  const sent = await sentBy(page);
  await board(page, "blank");
  await page.keyboard.type("clarinet", { delay: 80 });
  assert.deepEqual(await sent(), []);
  await page.keyboard.press("Enter");
  await page.locator(".toast.bad").waitFor();
  await typed(page, "clarinet");
  await page.keyboard.press("Backspace");
  await typed(page, "clarine");
  await page.keyboard.press("Escape");
  await page.keyboard.type("ea\n");
  await typed(page, "ea");
  await page.keyboard.type("c\na\n");
  await board(page, "C, A, blank");
  assert.deepEqual((await sent()).map((move) => move.Solve?.word ?? move.Guess.letter), ["clarinet", "ea", "c", "a"]);
  await page.getByRole("img", { name: "4 tries left" }).waitFor();
});

test("a letter that is refused is typed over", async () => {
  const { url } = await startServer("--word cat --cooldown 1h");
  const [page] = [await visit(browser, url, "Ann"), await visit(browser, url, "Bob")];
  await tap(page, "C");
  await board(page, "C");
  await page.keyboard.type("a\n");
  await page.locator(".toast.bad").waitFor();
  await typed(page, "a");
  await page.keyboard.type("cat\n");
  await sees(page, "You got it!");
});

test("a host who is still typing when the match ends starts nothing", async () => {
  const { host, guests: [bob] } = await hostWith(`--word cat --rounds 1 ${NO_WAITS}`, ["Bob"]);
  await press(host, "Start the match");
  await board(host, "blank");
  await host.keyboard.type("piece");
  const sent = await sentBy(host);
  await solve(bob, "cat");
  await sees(host, "Bob wins!");
  await host.keyboard.type(" of cake\n");
  assert.deepEqual(await sent(), []);
});

test("a move into a silent link is shown as unanswered, then as lost, and its word is kept", async () => {
  const proxy = await startProxy((await startServer(`--word cat ${NO_WAITS}`)).url);
  const page = await visit(browser, proxy.url, "Ann");
  await board(page, "blank");
  proxy.silence();
  await page.keyboard.type("cat\n");
  await sees(page, "No answer from the server yet");
  await sees(page, "Lost with the connection, and not counted: cat");
  await typed(page, "cat");
  await page.keyboard.press("Enter");
  await sees(page, "You got it!");
});

test("a player who waits for his turn on a silent link is back for it, and a second Enter spins nothing", async () => {
  const { url } = await startServer("--word cat --mode wheel --turn-time 0 --seed 3");
  const [proxy, ann] = [await startProxy(url), await visit(browser, url, "Ann", STILL)];
  const bob = await visit(browser, proxy.url, "Bob", STILL);
  await sees(bob, "Ann's turn");
  proxy.silence();
  await solve(ann, "cot");
  await sees(bob, "Your turn!");
  const sent = await sentBy(bob);
  await bob.keyboard.type("c\n\n");
  await board(bob, "C");
  assert.equal((await sent()).length, 1);
});

test("a solve that is typed over a draft from an earlier round counts", async () => {
  const { url } = await startServer(`--word cat --pause 0 ${NO_WAITS}`);
  const [proxy, host] = [await startProxy(url), await visit(browser, url, "Host", { buttons: ["Host a game", "A party on a big screen"] })];
  const link = await linkOn(host);
  const [ann, bob] = [await visit(browser, proxy.url + new URL(link).search, "Ann"), await visit(browser, link, "Bob")];
  await press(host, "Start the match");
  await board(ann, "blank");
  await press(host, "Menu");
  await host.getByLabel("Choose the next word").fill("horse");
  await press(host, "Set");
  await ann.keyboard.type("ca");
  proxy.isUp = false;
  proxy.cut();
  await solve(bob, "cat");
  await board(bob, "blank, blank, blank, blank, blank");
  proxy.isUp = true;
  await board(ann, "blank, blank, blank, blank, blank");
  await solve(ann, "horse");
  await sees(ann, "You solved it");
});

test("a second click or tap does nothing, whatever has come to lie under it", async () => {
  for (const options of [{}, { hasTouch: true, viewport: SIZES.phone }]) {
    const { host } = await hostWith(`--word cat --tries 6 ${NO_WAITS}`, [], { ...STILL, ...options });
    const sent = await sentBy(host);
    const twice = async (button) => {
      await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const { x, y } = await button.boundingBox();
      if (!options.hasTouch) return host.mouse.dblclick(x + 10, y + 10, { delay: 60 });
      return Promise.all([1, 2].map(() => host.touchscreen.tap(x + 10, y + 10)));
    };
    for (const name of ["+ Easy bot", "Start the match"]) await twice(host.getByRole("button", { name }));
    await twice(host.locator(".key", { hasText: "Z" }));
    await sees(host, "No Z.");
    assert.deepEqual((await sent()).map((request) => request.Host ?? request.Guess.letter), [{ AddBot: "Easy" }, "Start", "z"]);
  }
});
