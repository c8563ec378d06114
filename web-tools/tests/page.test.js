import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { connect } from "node:net";
import { after, before, test } from "node:test";
import { reader, start, startBrowser, startServer, stopAll, visit } from "../scripts/harness.js";

const NO_WAITS = "--cooldown 0 --tie-window 0";
const PHONE = { viewport: { width: 360, height: 640 } };

let browser;
before(async () => (browser = await startBrowser()));
after(stopAll);

const board = (page, spoken) => page.getByRole("img", { name: `Board: ${spoken}` }).waitFor();
const key = (page, letter) => page.locator("#keys").getByRole("button", { name: new RegExp(`^${letter}`) });
const sees = (page, text) => page.getByText(text).locator("visible=true").first().waitFor();

async function rewards(page) {
  const rows = await page.locator("#scores tr").all();
  return Object.fromEntries(await Promise.all(rows.map(async (row) => (await row.locator("td").allInnerTexts()).slice(1, 3))));
}

test("a native client, a raw line connection and a browser finish a match and agree on every reward", async () => {
  const { address, url } = await startServer("--word kookaburra --rounds 1 --cooldown 100ms --pause 1h");
  const native = start("wordrace", ["join", address, "--name", "Native"]);
  await native.expect(/Board: /);
  const socket = connect(address.split(":")[1], "127.0.0.1").unref();
  const line = reader(socket);
  socket.write("Line\n");
  await line(/Board: /);
  const page = await visit(browser, url, "Browser", PHONE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error)).on("console", (message) => faults.push(message.text()));

  native.say("k\nz");
  socket.write("o\nb\n");
  await key(page, "A").click();
  await native.expect(/'z' is not in the word/);
  await board(page, "K, O, O, K, A, B, blank, blank, blank, A");
  await page.keyboard.press("u");
  await board(page, "K, O, O, K, A, B, U, blank, blank, A");
  await page.getByLabel("The whole word").fill("Kookaburra");
  await page.getByRole("button", { name: "Solve" }).click();
  await sees(page, "Final results");

  const expected = await rewards(page);
  assert.deepEqual(Object.keys(expected).sort(), ["Browser", "Line", "Native"]);
  for (const [name, expect] of [["Native", native.expect], ["Line", line]]) {
    const [, table, own] = await expect(/Round results([^]*)Final reward: (\S+)\r?\n/);
    const rows = [...table.matchAll(/\d\. +(\w+) +(\S+)/g)].map((row) => row.slice(1));
    assert.deepEqual(Object.fromEntries(rows), expected);
    assert.equal(own, expected[name]);
  }
  assert.deepEqual(faults, []);
});

test("a reload resumes the seat, and a second tab is a second player", async () => {
  const { url } = await startServer(`--word cat ${NO_WAITS}`);
  const page = await visit(browser, url, "Ann");
  await key(page, "C").click();
  await board(page, "C, blank, blank");
  const before = await rewards(page);
  await page.reload();
  await board(page, "C, blank, blank");
  assert.deepEqual(await rewards(page), before);

  const tab = await page.context().newPage();
  await tab.goto(url);
  await tab.getByRole("button", { name: /^main/ }).click();
  await sees(page, "Ann 2 joined.");
  assert.deepEqual(await rewards(page), { ...before, "Ann 2": "$0" });
});

test("after a restart of the server the page says so and rejoins by itself", async () => {
  const first = await startServer("--word cat");
  const page = await visit(browser, first.url, "Ann");
  first.kill();
  await sees(page, "Reconnecting");
  await startServer(`--word ox --web ${new URL(first.url).host}`);
  await sees(page, "The server restarted");
  await page.getByRole("img", { name: "Board: blank, blank", exact: true }).waitFor();
});

test("a teacher pastes a list, a pupil joins by the link, and the results download", async () => {
  const { url } = await startServer(NO_WAITS);
  const teacher = await visit(browser, url, "Teacher", { action: "Host a new room", watch: true });
  const pupil = await visit(browser, await teacher.locator("#invitation-link").innerText(), "=Zoë", PHONE);
  await teacher.getByText("Your own words").click();
  await teacher.getByLabel("Or paste").fill("English\tEspañol\nyear\taño");
  await teacher.getByRole("button", { name: "Preview" }).click();
  await teacher.locator("#preview").getByText("more than one of its columns").waitFor();
  await teacher.getByLabel("Word column").fill("Español");
  await teacher.keyboard.press("Enter");
  await teacher.getByRole("button", { name: "Use this list" }).click();
  await sees(pupil, "Words: the host's list of 1");
  await teacher.locator("#rule-mode").selectOption("class");
  await sees(pupil, "mode class");
  await teacher.locator("#rule-rounds").selectOption("1");
  await teacher.getByRole("button", { name: "Start the match" }).click();

  for (const [letter, outcome] of [["N", "N is not in"], ["A", "A is in"], ["Ñ", "Ñ is in"]]) {
    await key(pupil, letter).click();
    await sees(pupil, outcome);
  }
  await board(teacher, "blank, blank, blank");
  await key(pupil, "O").click();
  const download = teacher.waitForEvent("download");
  await teacher.getByRole("button", { name: "Save results" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  assert.equal(csv, "\ufeffround,word,player,solved,guesses,misses,reward\r\n1,año,'=Zoë,yes,4,1,900\r\n");

  await teacher.getByRole("button", { name: "=Zoë" }).click();
  await teacher.getByRole("button", { name: "Remove from the room" }).click();
  await sees(pupil, "The host removed you");
});

test("a browser at the game's port is sent on to the page", async () => {
  const { address, url } = await startServer("");
  const page = await visit(browser, `http://${address}/`, "Ann");
  assert.equal(page.url(), url);
});

test("a list from a file arrives whole, in several parts", async () => {
  const { url } = await startServer("");
  const host = await visit(browser, url, "Ann", { action: "Host a new room" });
  const buffer = Buffer.from(Array.from({ length: 20_000 }, (_, index) => `word ${index}`).join("\r\n"));
  await host.getByText("Your own words").click();
  await host.getByLabel("A text or CSV file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  assert.equal(await host.getByText(/^Entries/).innerText(), "Entries: 20000. Rows skipped: 0.");
});

test("players' text stays text, and a long word fits a phone", async () => {
  const { url } = await startServer("--word Donaudampfschifffahrtsgesellschaft");
  const page = await visit(browser, url, "<img src=x>", PHONE);
  await page.getByLabel("Chat or command").fill(`<b>${"w".repeat(150)}</b>`);
  await page.keyboard.press("Enter");
  await sees(page, "<<img src=x>> <b>www");
  assert.equal(await page.locator("#room img, #room b").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a long phrase needs no scrolling on a projector or a small laptop", async () => {
  const { url } = await startServer("");
  const teacher = await visit(browser, url, "Teacher", { action: "Host a new room", watch: true, viewport: { width: 1280, height: 720 } });
  const pupil = await visit(browser, await teacher.locator("#invitation-link").innerText(), "Ann", { viewport: { width: 1366, height: 650 } });
  await teacher.getByLabel("Chat or command").fill("/word you can say that again");
  await teacher.keyboard.press("Enter");
  await teacher.getByRole("button", { name: "Start the match" }).click();
  for (const page of [teacher, pupil]) {
    await board(page, "blank");
    await page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
    assert.equal(await page.locator("#stage").evaluate((stage) => stage.scrollHeight - stage.clientHeight), 0);
  }
});

test("typing the word at the board solves it, and one key is one guess", async () => {
  const { url } = await startServer("--word zebra --rounds 1");
  const page = await visit(browser, url, "Ann");
  await page.keyboard.press("e");
  await board(page, "blank, E, blank, blank, blank");
  await page.keyboard.type("zebra");
  await page.getByText("You solved it").first().waitFor({ state: "attached" });
  assert.equal(await page.locator("#feed").getByText("'z'").count(), 0);
});
