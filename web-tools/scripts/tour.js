// Goes through every screen of the page by its buttons, for the accessibility test and the pictures.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import { challenge, company } from "./challenge-tour.js";
import { board, giveVoices, linkOn, missTodaysWord, open, press, sees, solve, start, startServer, tap, visit } from "./harness.js";
import { term } from "./term-tour.js";

/** @typedef {(name: string, page: Page) => Promise<void>} Look */

const LIST = "Clue\tWord\tSentence\nOne collar, two sleeves\tnecessary\t\n\ttheir\tThe children ate their lunch.\nBetween black and white\tgrey/gray\t\n\t1066\t";
const UNHURRIED = "--cooldown 0 --tie-window 0 --round-time 1h --stall 0 --pause 1h --seed 3";

/** @param {Page} page @param {...string} buttons @returns {Promise<void>} */
async function fromMenu(page, ...buttons) {
  await press(page, "Menu");
  await page.locator("dialog[open]").waitFor();
  for (const button of buttons) await press(page, button);
}

/** @param {Page} page @returns {Promise<void>} */
async function close(page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
}

/** @param {Browser} browser @param {Look} look @param {BrowserContextOptions} options @returns {Promise<void>} */
export async function party(browser, look, options) {
  const { url, address } = await startServer(`${UNHURRIED} --pack phrases --rounds 1`);
  const host = await open(browser, url, options);
  await look("entrance", host);
  await host.getByLabel("Your name").fill("Ann");
  await press(host, "Host a game");
  await sees(host, "What are you hosting?");
  await look("purposes", host);
  await press(host, "A party on a big screen");
  const link = await linkOn(host);
  const bob = await open(browser, link, options);
  await bob.getByLabel("Your name").fill("Bob");
  await look("invited", bob);
  await press(bob, "Join");
  const others = ["Cleo", "Dmitri", "Esperanza", "Fern"].map((name) => start("wordrace", ["join", address, "--name", name, "--code", link.slice(-5)]));
  await sees(host, "5 players");
  await look("lobby-host", host);
  await look("lobby", bob);

  await fromMenu(host);
  await look("menu", host);
  await host.getByLabel("Choose the next word").fill("you can say that again");
  await press(host, "Set");
  await press(host, "Start the match");
  await board(bob, "blank");
  ["y", "t", "z", "n\n/say I know this one"].forEach((line, index) => others[index].say(line));
  await tap(bob, "A");
  await board(bob, "Y, blank, blank, next word, blank, A, N, next word, blank, A, Y, next word, T");
  await bob.locator(".key.miss").waitFor();
  await look("race", bob);
  await look("race-projected", host);
  await solve(bob, "you can pay that again");
  await sees(bob, "That is not it");
  await solve(bob, "you can say that again");
  await sees(bob, "You win!");
  await sees(bob, "Boldest miss");
  await look("podium", bob);
  await press(host, "Change the game");

  await press(host, "Wheel");
  await host.getByLabel("Teams").selectOption("2");
  await sees(host, "Team Blue");
  await look("lobby-teams", host);
  await host.getByText("More rules").click();
  await host.getByLabel("Time for a turn").selectOption("0");
  await press(host, "Start the match");
  await sees(bob, "Your turn!");
  await look("wheel", bob);
  await press(bob, "Spin");
  await bob.locator(".spinning, .line:has-text('spun')").first().waitFor({ state: "attached" });
  await look("wheel-spinning", bob);
  await fromMenu(host, "End the match", "End it");
  await press(host, "Change the game");

  others.slice(1).forEach((other) => other.say("quit"));
  await sees(host, "2 players");
  await press(host, "Setters");
  await press(host, "Start the match");
  await sees(bob, "Choose a word for the others");
  await look("choosing", bob);
  await look("awaiting-a-word", host);
  await bob.getByLabel("Or your own").fill("quartz");
  await press(bob, /^Set$/);
  await sees(bob, "The others are guessing your word.");
  others[0].say("a\ne\nsnacks");
  await sees(bob, "snacks");
  await look("setter", bob);
  await fromMenu(bob, "All scores");
  await sees(bob, "Guesses");
  await look("scores", bob);
  await close(bob);
  await fromMenu(bob, "My record");
  await sees(bob, "All time");
  await look("record", bob);
}

/** @param {Browser} browser @param {Look} look @param {BrowserContextOptions} options @returns {Promise<void>} */
export async function daily(browser, look, options) {
  const { url } = await startServer("");
  const page = await visit(browser, url, "Ann", { buttons: ["Today's word"], ...options });
  await tap(page, "E");
  await page.locator(".outcome").waitFor();
  await look("daily", page);
  await missTodaysWord(page);
  await look("daily-result", page);
}

/** @param {Browser} browser @param {Look} look @param {BrowserContextOptions} options @returns {Promise<void>} */
export async function teaching(browser, look, options) {
  const { url, address } = await startServer("--pause 0");
  const teacher = await visit(browser, url, "Ms Lee", { buttons: ["Host a game", "A lesson"], ...options });
  await teacher.getByLabel("Or paste").fill(LIST);
  await look("lesson-list", teacher);
  await press(teacher, "Read the list");
  await sees(teacher, "3 words read");
  await look("lesson-columns", teacher);
  await press(teacher, "Use these 3 words");
  const link = await linkOn(teacher);
  const ann = await visit(browser, link, "Ann", options);
  const others = ["Bob", "Cleo", "Dmitri", "Fern"].map((name) => start("wordrace", ["join", address, "--name", name, "--code", link.slice(-5)]));
  await giveVoices(ann, [{ lang: "en-GB" }]);
  await giveVoices(teacher, [{ lang: "en-GB" }]);
  await sees(teacher, "5 pupils");
  await look("lesson-lobby", teacher);
  await press(teacher, "Start the lesson");
  ["necessary\ntheir\ngray", "nesessary\nnecesary\nneccessary", "/length\nnecessary\nthere\ntheir"].forEach((lines, index) => others[index].say(lines));
  await sees(ann, "One collar");
  await solve(ann, "nesesary");
  await sees(ann, "One letter is missing");
  await press(ann, "A letter");
  await ann.getByRole("textbox", { name: "Your answer" }).fill("nece");
  await look("lesson", ann);
  await solve(ann, "necessary");
  await sees(ann, "Well done");
  await look("lesson-right", ann);
  await press(ann, "Next word");
  await sees(ann, "Listen, and type");
  await look("lesson-heard", ann);
  await press(ann, "Reading and typing");
  await ann.getByLabel("easier to read").check();
  await ann.getByLabel("a b c order").check();
  await press(ann, "Blue");
  await look("lesson-comfort", ann);
  await press(ann, "Done");
  await press(ann, "No sound");
  await sees(ann, "Then cover it");
  await look("lesson-look", ann);
  await press(ann, "Cover it");
  await solve(ann, "their");
  await sees(ann, "Well done");
  await press(ann, "Next word");
  await press(ann, "Letter bank");
  await sees(ann, "some of these letters");
  await look("lesson-bank", ann);
  await sees(teacher, "1 of 5 done");
  await sees(teacher, "Stuck on 1");
  await look("class", teacher);
  await press(teacher, "End the lesson");
  await press(teacher, "End it");
  await sees(ann, "end of the lesson");
  await look("lesson-result", ann);
  await press(teacher, "Set as homework");
  const homework = await linkOn(teacher, "homework-link");
  await look("homework-set", teacher);
  await press(teacher, "Back");
  await press(teacher, "See the marks");
  await sees(teacher, "What pupils typed");
  await look("marks", teacher);
  const pupil = await visit(browser, homework, "Ann", options);
  await sees(pupil, "One collar");
  await look("homework", pupil);

  await teacher.goBack();
  for (const button of ["A test", "Start the test"]) await press(teacher, button);
  await sees(ann, "Hand in");
  await solve(ann, "necessary");
  await sees(teacher, "1 of 5 done");
  await press(teacher, "Next word");
  await sees(teacher, "have not finished this word");
  await press(teacher, "Next word");
  await sees(ann, "Listen to your teacher");
  await look("test", ann);
  await look("test-class", teacher);
}

/** Twelve players in four teams. @param {Browser} browser @param {Look} look @param {BrowserContextOptions} options @returns {Promise<void>} */
export async function teams(browser, look, options) {
  const { url, address } = await startServer(`${UNHURRIED} --word kookaburra --rounds 1 --teams 4`);
  const host = await visit(browser, url, "Ann", { buttons: ["Host a game", "A party on a big screen"], ...options });
  const link = await linkOn(host);
  const bob = await visit(browser, link, "Bob", options);
  const join = (/** @type {string} */ name) => start("wordrace", ["join", address, "--name", name, "--code", link.slice(-5)]);
  const others = "Cleo,Dmitri,Esperanza Villanueva,Fern,Gus,Hana,Ivo,Jun,Kofi,Lena,Mo".split(",").map(join);
  await sees(host, "12 players");
  await look("teams-lobby-projected", host);
  await look("teams-lobby", bob);
  await press(host, "Your own words");
  await host.getByLabel("Or paste").fill(LIST);
  await look("teams-list-projected", host);
  await close(host);
  await press(host, "Start the match");
  await board(bob, "blank");
  [..."kezatn"].forEach((letter, index) => others[index].say(letter));
  await bob.locator(".key.miss").nth(3).waitFor();
  await look("teams-race-projected", host);
  await look("teams-race", bob);
  await fromMenu(host, "Lock the room");
  await close(host);
  await solve(bob, "kookaburra");
  await host.locator(".podium").waitFor();
  await look("teams-podium-projected", host);
  await look("teams-podium", bob);
}

export const TOURS = { challenge, company, party, teams, daily, teaching, term };
