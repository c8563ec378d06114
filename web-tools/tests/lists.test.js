import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { press, root, sees, solve, startServer, visit } from "../scripts/harness.js";
import { LESSON, browser, lessonOf, paste, spell } from "./support.js";

const cell = (page, row, column) => page.getByLabel(`Row ${row}, column ${column}`);

test("a cell, a row more or less and the right answers are changed in the table, and played as changed", async () => {
  const teacher = await paste("Word\tClue\nfreind\tA pal\nyacht\tA boat\ncolour\tRed is one");
  await sees(teacher, /^3 words read$/);
  await cell(teacher, 2, 1).fill("friend");
  await teacher.getByLabel("Use row 3").uncheck();
  await teacher.getByLabel("Right answers for row 4").fill("colour | color");
  await press(teacher, /A row/);
  await cell(teacher, 5, 1).waitFor();
  await teacher.keyboard.type("island");
  await cell(teacher, 5, 2).fill("Land in the sea");
  await press(teacher, "Use these");
  await press(teacher, "Try the lesson yourself");
  for (const word of ["friend", "color", "island"]) await spell(teacher, word);
  await sees(teacher, "3 of 3");
});

test("the list in use comes back whole in a page that has forgotten it", async () => {
  const teacher = await lessonOf("Français\tDeutsch\nle vélo / la bicyclette\tdas Fahrrad\nla mère\tdie Mutter", { column: 1 });
  await teacher.reload();
  await press(teacher, "Change the list");
  await sees(teacher, "2 words read");
  assert.equal(await teacher.getByLabel("Right answers for row 1").inputValue(), "le vélo | la bicyclette");
  await press(teacher, "Ask the other way round");
  await teacher.locator(".is-word").first().and(teacher.locator(":has([aria-label='Row 1, column 2'])")).waitFor();
  assert.equal(await teacher.getByLabel("Language of the words").inputValue(), "de");
  await press(teacher, "Use these");
  await press(teacher, "Try the lesson yourself");
  await sees(teacher, "le vélo / la bicyclette");
  await spell(teacher, "das Fahrrad");
});

test("changes that are not in use are said not to be, and a new word loses the old one's answers", async () => {
  const teacher = await lessonOf("Word\tClue\tAccepted\ncolour\tRed is one\tcolor\nisland\tLand in the sea");
  await press(teacher, "Change the list");
  assert.equal(await teacher.getByLabel("Right answers for row 2").inputValue(), "colour | color");
  await cell(teacher, 2, 1).fill("hue");
  await teacher.keyboard.press("Escape");
  await sees(teacher, "changes to the list that are not in use");
  for (const button of ["See them", "Use these"]) await press(teacher, button);
  await teacher.getByText("not in use").waitFor({ state: "detached" });
  await press(teacher, "Try the lesson yourself");
  await sees(teacher, "Red is one");
  await solve(teacher, "color");
  await sees(teacher, "That is a different word");
});

test("lines that are pasted into a cell become rows, and turning a list round twice loses nothing", async () => {
  const teacher = await paste("Word\tClue\tSentence\ngrey\tgris\tA grey sky");
  await teacher.getByLabel("Right answers for row 2").fill("grey | gray");
  await press(teacher, /A row/);
  await cell(teacher, 3, 1).evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "hen\tla poule\r\npig\tle cochon\r\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await sees(teacher, "3 words read");
  for (const role of ["word", "hint"]) {
    await teacher.getByRole("button", { name: "Ask the other way round" }).press("Enter");
    await teacher.locator(`.is-${role} [aria-label='Row 4, column 2']`).waitFor();
  }
  assert.equal(await teacher.getByRole("combobox", { name: "Column 3" }).inputValue(), "sentence");
  assert.equal(await teacher.getByLabel("Right answers for row 2").inputValue(), "grey | gray");
});

test("a header that is in doubt is asked about, and a row that is left out says why", async () => {
  const teacher = await paste("Chose\tSache\nchat\tkater\nchien\thund\nchat\tkater");
  await sees(teacher, "Is the first row a heading");
  await press(teacher, "It is a heading");
  await sees(teacher, "2 words read (1 row left out)");
  await sees(teacher, /^Left out: .*row 2/);
});

test("a workbook with several sheets asks which, and another can be chosen afterwards", async () => {
  const { url } = await startServer("");
  const teacher = await visit(browser, url, "Ann", LESSON);
  await teacher.getByLabel("Choose a file").setInputFiles(join(root, "words/tests/samples/shown.xlsx"));
  await sees(teacher, "Which sheet holds the words?");
  await press(teacher, "Week 2");
  await sees(teacher, "holds a truth value");
  await teacher.getByRole("combobox", { name: "Sheet" }).selectOption("Week 1");
  await sees(teacher, "Left out: it is hidden in the workbook");
  assert.equal(await cell(teacher, 2, 2).inputValue(), "25-Dec");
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
  const host = await visit(browser, url, "Ann", LESSON);
  const give = (buffer) => host.getByLabel("Choose a file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await give(Buffer.from("Fran\x8dais,Anglais,Allemand\rcaf\x8e,coffee,Kaffee\r\x8el\x8fve,pupil,Kind\r", "latin1"));
  await sees(host, "Which column holds the words?");
  await host.getByLabel("Encoding").focus();
  await host.getByLabel("Encoding").selectOption("macintosh");
  await sees(host, "élève");
  assert.equal(await host.evaluate(() => document.activeElement.value), "macintosh");
  await press(host, "Choose another list");
  await give(Buffer.from("forêt\nmaison", "utf16le"));
  await host.getByLabel("Encoding").selectOption("utf-16le");
  await sees(host, "2 words read");
});
