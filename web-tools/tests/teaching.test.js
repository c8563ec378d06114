import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { SIZES, giveVoices, linkOn, open, press, root, sees, solve, startServer, tap, visit } from "../scripts/harness.js";
import { LESSON, browser, lessonOf, saidBy, spell } from "./support.js";

test("a teacher chooses her columns, lets a pupil in, and projects a lesson that shows no answer", async () => {
  const { url } = await startServer("--pause 0");
  const teacher = await visit(browser, url, "Teacher", LESSON);
  await teacher.getByLabel("Or paste").fill("English\tEspañol\nyear\taño\nsun\tsol");
  await press(teacher, "Read the list");
  await sees(teacher, "Which column holds the words?");
  await teacher.getByLabel("Column 1").selectOption("Clues");
  await teacher.getByLabel("Column 2").selectOption("Words");
  await press(teacher, "Use these 2 words");
  await teacher.getByLabel("Names").selectOption("approved");
  const pupil = await visit(browser, await linkOn(teacher), "Zoë", { viewport: SIZES.phone });
  await sees(pupil, "Please wait");
  for (const button of ["See who", "Let in"]) await press(teacher, button);
  await press(teacher, "Start the lesson");
  await sees(pupil, "year");
  for (const letter of "añu") await tap(pupil, letter);
  await press(pupil, "Backspace");
  await tap(pupil, "o");
  await press(pupil, "Check");
  await press(pupil, "Next word");
  await sees(teacher, "Word 2 of 2");
  assert.doesNotMatch(await teacher.locator("body").textContent(), /año|sol\b/);
  await spell(pupil, "sol");
  await sees(pupil, "2 of 2");
  await press(teacher, "See the marks");
  await teacher.getByRole("row", { name: "Zoë Finished 2 right right" }).waitFor();
  await teacher.goBack();
  await sees(teacher, "The lesson is over");
});

test("homework is set from a workbook, moves to another device, and its marks download", async () => {
  const { url } = await startServer("--pause 0");
  const teacher = await visit(browser, url, "Teacher", LESSON);
  await teacher.getByLabel("Choose a file").setInputFiles(join(root, "words/tests/samples/list.xlsx"));
  await sees(teacher, "words read");
  const first = await teacher.locator("tbody:not(.left-out) .is-word input").first().inputValue();
  await press(teacher, "Use these");
  await press(teacher, "Set as homework");
  const link = await linkOn(teacher, "homework-link");
  const marksLink = await teacher.getByRole("link", { name: "Homework marks" }).getAttribute("href");
  const keysLeftBehind = () => teacher.evaluate(() => JSON.parse(localStorage.getItem("teacher keys") ?? "[]").length);
  assert.equal(await keysLeftBehind(), 0);
  await teacher.getByLabel("Remember these marks").check();
  assert.equal(await keysLeftBehind(), 1);

  const pupil = await visit(browser, link, "=Ann");
  await solve(pupil, "wrongly");
  await sees(pupil, "Try again");
  await spell(pupil, first);
  await sees(pupil, "Word 2 of");
  for (const button of ["Menu", "I began on another device"]) await press(pupil, button);
  await pupil.getByLabel("Personal code").fill("33333");
  await pupil.keyboard.press("Enter");
  await sees(pupil, "Nobody has that personal code");
  await sees(pupil, "Word 2 of");
  const phone = await open(browser, link);
  await phone.getByLabel("Your name").fill("Ann");
  await press(phone, "I began on another device");
  await phone.getByLabel("Personal code").fill((await pupil.locator(".personal b").textContent()).toLowerCase());
  await phone.keyboard.press("Enter");
  await sees(phone, "Word 2 of");

  const elsewhere = await open(browser, marksLink);
  const [download] = await Promise.all([elsewhere.waitForEvent("download"), press(elsewhere, "Download as CSV")]);
  assert.match(await readFile(await download.path(), "utf8"), /\r\n'=Ann,not finished,0,1 mistake: wrongly,+\r\nRight first time/);
  await press(elsewhere, "Close the homework");
  await sees(elsewhere, "Closed to pupils");
  await press(phone, "Show me");
  await sees(phone, "has closed this homework");
});

test("in a live test only the teacher's device speaks, and no pupil's gets a word before the end", async () => {
  const teacher = await lessonOf("they're\tThey're at the door.\nFebruary");
  await giveVoices(teacher, [{ lang: "en-GB" }]);
  const pupil = await open(browser, await linkOn(teacher));
  const received = [];
  pupil.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(String(payload))));
  await giveVoices(pupil, [{ lang: "en-GB" }]);
  await pupil.getByLabel("Your name").fill("Zoë");
  await pupil.keyboard.press("Enter");
  await sees(teacher, "1 pupil");
  for (const button of ["A test", "Start the test"]) await press(teacher, button);

  await sees(pupil, "Listen to your teacher");
  await sees(teacher, "Hear it");
  assert.deepEqual(await saidBy(teacher), ["they're", "They're at the door.", "they're"]);
  assert.doesNotMatch(await teacher.locator("body").textContent(), /they're/i);
  await solve(pupil, "their");
  await sees(pupil, "Your answer is in");
  await sees(teacher, "1 of 1 done");
  await press(teacher, "Next word");
  await sees(pupil, "Listen to your teacher");
  await press(teacher, "Show the words");
  await sees(teacher, "February");
  assert.ok(received.length > 0);
  assert.doesNotMatch(received.join(), /they're|february/i);
  assert.deepEqual(await saidBy(pupil), []);

  await solve(pupil, "February");
  await sees(pupil, "1 of 2");
  await sees(pupil, "You typed their");
});
