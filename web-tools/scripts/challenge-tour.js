// A lone visitor, her challenge to a friend and his answer; then ghosts in an open room, and the ladder.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { Look } from "./tour.js" */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { board, home, linkOn, open, press, sees, solve, startServer, tap, visit } from "./harness.js";

/** @returns {Promise<string>} */
async function startWithOneWord() {
  writeFileSync(join(home, "bird.csv"), "word,category\nkookaburra,animals\n");
  return (await startServer("--words bird.csv --rounds 3 --pause 1s --stall 0")).url;
}

/** The server's one word, in each of the rounds from `first` on. @param {Page} page @param {number} first @returns {Promise<void>} */
async function solveRounds(page, first) {
  for (let round = first; round <= 3; round += 1) {
    await page.getByRole("heading", { name: `Round ${round} of 3` }).waitFor();
    await board(page, "blank");
    await solve(page, "kookaburra");
  }
}

/** @param {Browser} browser @param {Look} look @param {BrowserContextOptions} options @returns {Promise<void>} */
export async function challenge(browser, look, options) {
  const url = await startWithOneWord();
  const ann = await visit(browser, url, "Ann", options);
  await sees(ann, "Nobody else is here.");
  await look("alone", ann);
  await tap(ann, "A");
  await tap(ann, "E");
  await solve(ann, "kookaburra");
  await solveRounds(ann, 2);
  await press(ann, "Challenge a friend");
  const link = await linkOn(ann, "challenge-link");
  await look("challenge-link", ann);

  const bob = await open(browser, link, options);
  await bob.getByLabel("Your name").fill("Bob");
  await look("challenged", bob);
  await press(bob, "See the challenge");
  await sees(bob, "3 words, and $2,900 to beat.");
  await look("challenge-lobby", bob);
  await press(bob, "Start");
  await tap(bob, "O");
  await bob.locator(".ghost .reward").getByText("$900").waitFor();
  await look("ghost-race", bob);
  await solve(bob, "kookaburra");
  await solveRounds(bob, 2);
  await sees(bob, "You beat Ann!");
  await look("challenge-table", bob);
  await press(bob, "Challenge back");
  await solveRounds(bob, 1);
  await linkOn(bob, "challenge-link");

  await ann.keyboard.press("Escape");
  await press(ann, "Menu");
  await press(ann, "Leave the game");
  await ann.goto(link);
  await press(ann, "See the challenge");
  await sees(ann, "Your challenge");
  await look("challenge-answered", ann);
  await press(ann, "Take theirs");
  await sees(ann, "Bob challenges you");
}

/** @param {Browser} browser @param {Look} look @param {BrowserContextOptions} options @returns {Promise<void>} */
export async function company(browser, look, options) {
  const url = await startWithOneWord();
  const fay = await visit(browser, url, "Fay", options);
  await solveRounds(fay, 1);
  await press(fay, "Leave");
  const cat = await visit(browser, url, "Cat", options);
  await press(cat, "Race ghosts");
  await cat.locator(".ghost").getByText("Fay").waitFor();
  await visit(browser, url, "Dan", options);
  await sees(cat, "Somebody has come");
  await cat.locator(".ghost").waitFor({ state: "detached" });

  const eve = await visit(browser, url, "Eve", { buttons: ["The ladder"], ...options });
  await sees(eve, "Pixel (bot)");
  await look("ladder", eve);
}
