// What the page shows is true, and what it must not show stays off a big screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES, board, linkOn, missTodaysWord, open, press, sees, solve, start, startServer, tap, visit } from "../scripts/harness.js";
import { NO_WAITS, STILL, browser, hostWith, rewards, sentBy } from "./support.js";

async function inTurn(page, ...buttons) {
  for (const button of buttons) await press(page, button);
}

async function bigScreen(flags) {
  const { url, address } = await startServer(flags);
  const host = await visit(browser, url, "Host", { buttons: ["Host a game", "A party on a big screen"], ...STILL, viewport: SIZES.projector });
  return { host, address, link: await linkOn(host) };
}

test("chat stays with the team when its box is closed, and over a reload", async () => {
  const { host } = await hostWith("--teams 2", ["Bob"], { viewport: SIZES.phone });
  await press(host, "Chat");
  await host.getByLabel("Only to my team").check();
  await press(host, "Close");
  await host.reload();
  await press(host, "Chat");
  const sent = await sentBy(host);
  await host.getByLabel("Chat message").fill("psst");
  await host.keyboard.press("Enter");
  assert.deepEqual(await sent(), [{ Chat: { text: "psst", to_team: true } }]);
});

test("the daily word is one game in two tabs and under any spelling", async () => {
  const { url } = await startServer("");
  const first = await visit(browser, url, "dana", { buttons: ["Today's word"] });
  const second = await first.context().newPage();
  await second.goto(url);
  await second.getByLabel("Your name").fill("Dana");
  await press(second, "Today's word");
  await board(second, "blank");
  await missTodaysWord(first);
  await tap(second, "E");
  await sees(second, "Not today");
  await press(second, "My record");
  await sees(second, "All time");
});

test("after the player's own midnight, a reload leads from yesterday's result to today's word", async () => {
  const { url } = await startServer("");
  const page = await open(browser, "about:blank", { timezoneId: "UTC" });
  // At any moment, these are the times on two dates somewhere on Earth.
  const [evening, morning] = [-11, 13].map((hours) => Date.now() + hours * 3_600_000);
  await page.clock.setSystemTime(evening);
  await page.goto(url);
  await page.getByLabel("Your name").fill("Ann");
  await press(page, "Today's word");
  await missTodaysWord(page);
  await page.clock.setSystemTime(morning);
  await sees(page, "The word of");
  await page.reload();
  await board(page, "blank");
  await page.getByRole("heading", { name: "Today's word" }).waitFor();
});

test("a damaged invitation is read if it is plain, and else left in a field", async () => {
  const { host, url } = await hostWith("", []);
  const code = (await linkOn(host)).slice(-5);
  const page = await open(browser, url);
  for (const damage of [".", ").", "&fbclid=Ab12", "?fbclid=Ab12", "%20see%20you"]) {
    await page.goto(`${url}?code=${code}${damage}`);
    await sees(page, `Join room ${code}`);
  }
  for (const form of ["?code%3D", "#code=", "?from=chat&amp;CODE="]) {
    await page.goto(`${url}${form}${code}`);
    await sees(page, `Join room ${code}`);
  }
  await page.goto(`${url}?code=${code.slice(0, 4)}`);
  await sees(page, "not whole");
  await page.getByLabel("Your name").fill("Bob");
  await page.keyboard.press("Enter");
  await sees(page, "A code is five");
  await page.getByLabel("Room, class or homework code").press("End");
  await page.keyboard.type(`${code[4]}\n`);
  await sees(host, "Bob");
});

test("a host can let somebody back after a reload, is asked before ending or leaving, and no kicked player stands on the podium", async () => {
  const { host, guests: [cy] } = await hostWith(`--word kookaburra --rounds 2 --pause 1h ${NO_WAITS}`, ["Cy"], STILL);
  await press(host, "Start the match");
  await solve(cy, "kookaburra");
  await sees(host, "Cy got it!");
  await inTurn(host, /Cy/, "Remove from the room");
  await sees(host, "Cy is out");
  await host.reload();
  const download = host.waitForEvent("download");
  await inTurn(host, "Menu", "Save results", "End the match", "No, go back", "Menu", "End the match", "End it");
  await download;
  await host.locator(".podium").waitFor();
  assert.deepEqual(Object.keys(await rewards(host, ".steps li, .runners-up li")), ["Ann"]);
  await inTurn(host, "Menu", "Let Cy back");
  await sees(host, "Cy can join again.");
  await sees(cy, "Join room");
  await press(host, "Leave the game");
  await sees(host, "You are the host.");
});

test("a seat that has expired says so", async () => {
  const { url } = await startServer("--word cat");
  const page = await visit(browser, url, "Ann");
  // The server forgets a seat that is given up as it does one that is not claimed in time.
  const visited = await page.evaluate(() => history.state.visit);
  await inTurn(page, "Menu", "Leave the game");
  await page.evaluate((visit) => history.replaceState({ visit }, ""), visited);
  await page.reload();
  await sees(page, "away too long");
});

test("at the wheel a player reads her own pay, what a solve banks, and her Bankrupt", async () => {
  const { url } = await startServer("--word bcdfghjklmnpqrstvwxz --mode wheel --seed 3 --turn-time 0");
  const page = await visit(browser, url, "Ann", STILL);
  for (const letter of "bcdfghjklmnpqrstvwx") {
    await page.locator(".spin.primary").waitFor();
    await page.locator(".spin").click();
    await page.locator(".advice:has-text('Call a consonant'), .outcome.bad").waitFor();
    if (await page.locator(".outcome.bad").count()) break;
    await page.keyboard.type(`${letter}\n`);
    await sees(page, `${letter.toUpperCase()} is in! Your pot: +$`);
    if (letter === "b") await Promise.all(["Your pot: +$350", "solve to bank $500"].map((text) => sees(page, text)));
  }
  assert.match(await page.locator(".outcome").textContent(), /^You spun (Bankrupt|Lose a turn)!$/);
});

test("a setter is told her pay, a pause shows while one chooses, and a new match opens on no scores", async () => {
  const { host, guests: [bob] } = await hostWith(`--mode setters --pause 1h ${NO_WAITS}`, ["Bob"], STILL);
  await host.getByLabel("Rounds").selectOption({ label: "2, one each" });
  await press(host, "Start the match");
  await host.getByLabel("Or your own").fill("quartz");
  await press(host, /^Set$/);
  await sees(bob, "Ann's word");
  await solve(bob, "quartz");
  await sees(host, "Your word, quartz, earned you $");
  await inTurn(host, "Menu", "End the match", "End it", "Play again", "Menu", "Pause");
  await sees(bob, "Paused");
  assert.equal(await bob.locator(".choosing, .thinking").count(), 1);
  assert.deepEqual(await rewards(bob), { Ann: "$0", Bob: "$0" });
});

test("the record and the leaders are reached from the start, and a spectator takes a seat", async () => {
  const { url } = await startServer("--word cat");
  const page = await open(browser, url);
  await page.getByLabel("Your name").fill("Ann");
  await press(page, "Leaders");
  await sees(page, "Nobody yet");
  await inTurn(page, "Close", "My record");
  await sees(page, "Solved");
  await inTurn(page, "Close", "Just watch", "Take a seat");
  await tap(page, "C");
  await board(page, "C");
});

test("a big screen that is reopened watches again, and shows neither the list nor a name that waits", async () => {
  const { host: first, link } = await bigScreen("--names approved");
  const player = await first.context().newPage();
  await player.goto(link);
  await press(player, "Play instead");
  await inTurn(first, "See who", "Let in");
  await sees(player, "You are in");
  const host = await first.context().newPage();
  await first.close();
  await host.goto(link);
  await press(host, "Watch again");
  await host.locator(".projected").waitFor();
  await visit(browser, link, "Rudeword");
  await sees(host, "Somebody is waiting");
  await press(host, "Your own words");
  await host.getByLabel("Or paste").fill("zebra - stripes\nkoala - sleeps");
  assert.match(await host.getByLabel("Or paste").evaluate((field) => getComputedStyle(field).filter), /^blur/);
  await press(host, "Read the list");
  await sees(host, "2 words read");
  assert.doesNotMatch(await host.locator("#app").textContent(), /zebra|Rudeword/);
  assert.equal(await host.locator(".columns td input").count(), 0);
  await press(host, "Show them");
  assert.equal(await host.getByLabel("Row 1, column 1").inputValue(), "zebra");
  await inTurn(host, "Use these", "See who", "Refuse", "Menu");
  await sees(host, "Let somebody back");
  assert.doesNotMatch(await host.locator("#app").textContent(), /Rudeword/);
});

test("a big screen shows every score and team of 2 to 40 players, the misses and the lock", async () => {
  for (const count of [2, 12, 40]) {
    const { host, address, link } = await bigScreen(`--word cat --teams 4 --stall 0 ${NO_WAITS}`);
    const players = Array.from({ length: count }, (_, index) => start("wordrace", ["join", address, "--name", `Player ${index}`, "--code", link.slice(-5)]));
    await sees(host, `${count} players`);
    await press(host, "Start the match");
    players[0].say("z");
    await sees(host, "Not in it: Z");
    for (const viewport of [SIZES.projector, { width: 1280, height: 720 }, { width: 1024, height: 768 }]) {
      await host.setViewportSize(viewport);
      await host.waitForFunction((count) => {
        const [list, rows] = [document.querySelector(".scores").getBoundingClientRect(), [...document.querySelectorAll(".score")]];
        const isIn = (element, frame) => element.getBoundingClientRect().bottom <= frame.bottom + 1 && element.getBoundingClientRect().right <= frame.right + 1;
        const teams = [...document.querySelectorAll(".team")];
        return rows.length === count && rows.every((row) => isIn(row, list)) && teams.every((team) => isIn(team, { bottom: list.top, right: innerWidth }));
      }, count);
    }
    await inTurn(host, "Menu", "Lock the room", "Close");
    await sees(host, /^Locked$/);
    players.forEach((player) => player.kill());
  }
});
