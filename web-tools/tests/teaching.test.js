import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { SIZES, board, linkOn, open, press, root, sees, solve, startServer, tap, visit } from "../scripts/harness.js";
import { browser } from "./support.js";

const LESSON = { buttons: ["Host a game", "A lesson"] };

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
  await tap(pupil, "Ñ");
  await press(pupil, "Try letter");
  await board(pupil, "blank, Ñ, blank");
  for (const letter of "AÑU") await tap(pupil, letter);
  await press(pupil, "Backspace");
  await tap(pupil, "O");
  await press(pupil, "Check");
  await sees(teacher, "Word 2 of 2");
  assert.doesNotMatch(await teacher.locator("body").textContent(), /año|sol\b/);
  await solve(pupil, "sol");
  await sees(pupil, "2 of 2");
  await press(teacher, "See the marks");
  await teacher.getByRole("row", { name: "Zoë Finished 2 right right" }).waitFor();
  await teacher.goBack();
  await sees(teacher, "The lesson is over");
});

test("homework is set from a workbook, moves to another device, and its marks download", async () => {
  const { url } = await startServer("--pause 0");
  const teacher = await visit(browser, url, "Teacher", { buttons: ["Host a game", "Homework"] });
  await teacher.getByLabel("Choose a file").setInputFiles(join(root, "words/tests/samples/list.xlsx"));
  await sees(teacher, "words read");
  const [first] = await teacher.locator(".read li").allTextContents();
  await press(teacher, "Use these");
  await press(teacher, "Set as homework");
  const link = await linkOn(teacher, "homework-link");
  const marksLink = await teacher.getByRole("link", { name: "Homework marks" }).getAttribute("href");

  const pupil = await visit(browser, link, "=Ann");
  await solve(pupil, "wrongly");
  await sees(pupil, "Try again");
  await solve(pupil, first);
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
  const [download] = await Promise.all([elsewhere.waitForEvent("download"), press(elsewhere, "Download")]);
  assert.match(await readFile(await download.path(), "utf8"), /\r\n'=Ann,not finished,0,1 mistake: wrongly,+\r\nRight first time/);
  await press(elsewhere, "Close the homework");
  await sees(elsewhere, "Closed to pupils");
  await press(phone, "Pass");
  await sees(phone, "has closed this homework");
});

test("a list that is dropped arrives whole, in several parts", async () => {
  const { url } = await startServer("");
  const host = await visit(browser, url, "Ann", { buttons: ["Host a game", "A party", "Your own words"] });
  const dataTransfer = await host.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Array.from({ length: 20_000 }, (_, index) => `word${index}`).join("\r\n")], "list.csv"));
    return transfer;
  });
  await host.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await press(host, "Use these 20000 words");
  await host.getByRole("option", { name: "list of 20000", selected: true }).waitFor({ state: "attached" });
});

test("a list's encoding can be named, whether or not it could be read without", async () => {
  const { url } = await startServer("");
  const host = await visit(browser, url, "Ann", { buttons: ["Host a game", "A lesson"] });
  const give = (buffer) => host.getByLabel("Choose a file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await give(Buffer.from("Fran\x8dais,Anglais,Allemand\rcaf\x8e,coffee,Kaffee\r\x8el\x8fve,pupil,Kind\r", "latin1"));
  await sees(host, "Which column holds the words?");
  await host.getByLabel("Encoding").selectOption("macintosh");
  await sees(host, "élève");
  await press(host, "Choose another list");
  await give(Buffer.from("forêt\nmaison", "utf16le"));
  await host.getByLabel("Encoding").focus();
  await host.getByLabel("Encoding").selectOption("utf-16le");
  await sees(host, "2 words read");
  assert.equal(await host.evaluate(() => document.activeElement.value), "utf-16le");
});
