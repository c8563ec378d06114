import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { connect } from "node:net";
import { test } from "node:test";
import { LAN_NAME, SIZES, board, linkOn, missTodaysWord, open, press, reader, sees, solve, start, startServer, tap, visit } from "../scripts/harness.js";
import { NO_WAITS, STILL, browser, rewards } from "./support.js";

/** Nothing of the user's own settings, keys or agent. */
const SSH_OPTIONS = "-F /dev/null -o IdentityAgent=none -o IdentityFile=none -o UserKnownHostsFile=known_hosts -o StrictHostKeyChecking=accept-new";

test("a browser, a native client, ssh and netcat finish a match from one invitation, and agree on every reward", async () => {
  const { address, url } = await startServer("--word kookaburra --rounds 1 --cooldown 100ms --pause 1h --ssh 127.0.0.1:0");
  const page = await visit(browser, url, "Browser", { buttons: ["Host a game", "A party"], viewport: SIZES.phone });
  const native = start("wordrace", ["join", await linkOn(page), "--name", "Native"]);
  const [, code] = await native.expect(/Room code: (\w+)\n/);
  const [, ...sshLine] = (await page.locator("#ssh-line").textContent()).replace("NAME", "Shell").split(" ");
  const ssh = start("/usr/bin/ssh", [...SSH_OPTIONS.split(" "), ...sshLine]);
  const socket = connect(address.split(":")[1], "127.0.0.1").unref();
  const line = reader(socket);
  socket.write(`Line\n/join ${code}\n`);
  await Promise.all([ssh.expect(/Room code: /), line(/Room code: /)]);
  await press(page, "Start the match");
  await Promise.all([native.expect, ssh.expect, line].map((expect) => expect(/Board: /)));

  native.say("k\nz");
  ssh.say("o");
  socket.write("b\n");
  await tap(page, "A");
  await native.expect(/'z' is not in the word/);
  await board(page, "K, O, O, K, A, B, blank, blank, blank, A");
  assert.equal(await page.locator(".tile .face").count(), 7);
  await solve(page, "Kookaburra");
  await page.locator(".podium").waitFor();

  const expected = await rewards(page, ".steps li, .runners-up li");
  assert.deepEqual(Object.keys(expected).sort(), ["Browser", "Line", "Native", "Shell"]);
  for (const [name, expect] of [["Native", native.expect], ["Line", line], ["Shell", ssh.expect]]) {
    const [, table, own] = await expect(/Round results([^]*)Final reward: (\S+)\r?\n/);
    const rows = [...table.matchAll(/\d\. +(\w+) +(\S+)/g)].map((row) => row.slice(1));
    assert.deepEqual(Object.fromEntries(rows), expected);
    assert.equal(own, expected[name]);
  }
});

test("a hosted match is played by the keyboard alone, is spoken, and its results download", async () => {
  const { url } = await startServer("--word zebra --rounds 1");
  const page = await open(browser, url);
  const tabTo = async (name) => {
    await page.getByRole("button", { name }).first().waitFor();
    for (let stops = 0; !(await page.evaluate(() => document.activeElement.closest("button")?.textContent))?.startsWith(name); stops++) {
      assert.ok(stops < 40, name);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await page.getByLabel("Your name").and(page.locator(":focus")).waitFor();
  await page.keyboard.type("=Zoë");
  for (const name of ["Host a game", "A party", "Start the match"]) await tabTo(name);
  await board(page, "blank");
  await page.keyboard.type("e\n");
  await page.getByRole("log").getByText("blank, E, blank, blank, blank").waitFor();
  await page.keyboard.type("zebra\n");
  await page.getByRole("log").getByText("You solved it").waitFor();
  const download = page.waitForEvent("download");
  await tabTo("Save results");
  assert.match(await readFile(await (await download).path(), "utf8"), /^\ufeffround,word,.*\r\n1,zebra,'=Zoë,yes,2,0,\d+\r\n$/);
});

test("a long phrase, the keys and the clock fit every screen, and the field stays above a phone's keyboard", async () => {
  const { url } = await startServer("--teams 2 --bots 7 --cooldown 1h");
  const host = await visit(browser, url, "Host", { buttons: ["Host a game", "A party on a big screen"], ...STILL });
  const page = await visit(browser, await linkOn(host), "Ann", STILL);
  await press(host, "Menu");
  await host.getByLabel("Choose the next word").fill("a Donaudampfschifffahrtsgesellschaft is worth two in a bush");
  await press(host, "Set");
  await press(host, "Start the match");
  const outside = async (page, parts, viewport) => {
    await page.setViewportSize(viewport);
    await page.waitForFunction((height) => document.querySelector("#room").offsetHeight === height, viewport.height);
    return page.evaluate(async (parts) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const isIn = (inner, outer) => ["left", "top"].every((side) => inner[side] >= outer[side] - 1) && ["right", "bottom"].every((side) => inner[side] <= outer[side] + 1);
      const frame = (part) => (part.closest(".board-space") ?? document.querySelector("#room")).getBoundingClientRect();
      const isCovered = (part) => {
        const { left, top, width } = part.getBoundingClientRect();
        return part.matches("#word, .key") && !part.contains(document.elementFromPoint(left + width / 2, top + 4));
      };
      const isLost = (part) => part.offsetWidth < 8 || isCovered(part) || !isIn(part.getBoundingClientRect(), frame(part));
      const main = document.querySelector("main");
      return [...document.querySelectorAll(parts)].filter(isLost).map((part) => part.className).concat(main.scrollHeight > main.clientHeight + 1 ? ["scrolls"] : []);
    }, parts);
  };
  await Promise.all([host, page].map((one) => one.getByRole("timer").waitFor()));
  for (const viewport of Object.values(SIZES)) {
    assert.deepEqual(await outside(page, ".tile, .key, .clock, #word", viewport), [], JSON.stringify(viewport));
    assert.deepEqual(await outside(host, ".tile, .clock", viewport), [], JSON.stringify(viewport));
  }
  for (const viewport of [{ width: 360, height: 330 }, { width: 640, height: 160 }]) assert.deepEqual(await outside(page, ".tile, #word", viewport), []);
});

test("players' text stays text, and chat can be hidden", async () => {
  const { url } = await startServer("");
  const [ann, troll] = [await visit(browser, url, "Ann"), await visit(browser, url, "<img src=x>")];
  const say = async (page, text) => {
    await page.getByLabel("Chat message").fill(text);
    await page.keyboard.press("Enter");
    await sees(page, text);
  };
  await say(troll, `<b>${"w".repeat(150)}</b>`);
  await sees(ann, "<b>www");
  assert.equal(await ann.locator("img, .line bdi b").count(), 0);
  await press(ann, /<img/);
  await press(ann, "Hide their chat");
  await ann.keyboard.press("Escape");
  await say(troll, "unheard");
  await say(ann, "later");
  assert.equal(await ann.getByText("unheard").count(), 0);
});

test("over plain http, today's word is copied without a clipboard API, and the mute is remembered", async () => {
  const { url } = await startServer("");
  const page = await visit(browser, url.replace("127.0.0.1", LAN_NAME), "Ann", { buttons: ["Today's word"] });
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  await press(page, "Turn sound off");
  await missTodaysWord(page);
  await page.reload();
  await page.getByRole("button", { name: "Turn sound on" }).waitFor();
  await page.evaluate(() => document.addEventListener("copy", (event) => (window.copied = event.target.value)));
  await press(page, "Copy my result");
  await sees(page, "Copied.");
  assert.match(await page.evaluate(() => window.copied), /^wordrace daily \S+: not solved\n[🟩⬛]+\nStreak: 0 days\n/u);
});

test("the bots are there at once, and a browser at the game's port is sent on to the page", async () => {
  const { address, url } = await startServer(NO_WAITS);
  const page = await visit(browser, `http://${address}/`, "Ann", { buttons: ["Race the bots"] });
  await page.locator(".scores li").nth(2).waitFor();
  assert.equal(page.url(), url);
});
