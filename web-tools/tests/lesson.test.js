import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES, giveVoices, press, sees, solve, tap } from "../scripts/harness.js";
import { lessonOf, saidBy, spell } from "./support.js";

/** The teacher, at the first word of her own lesson, on a device with these voices. */
async function trying(list, voices = [], options = {}) {
  const page = await lessonOf(list, options);
  await giveVoices(page, voices);
  await press(page, "Try the lesson yourself");
  return page;
}

const field = (page) => page.getByRole("textbox", { name: "Your answer" });

test("a word with no clue is said with its sentence, and again, and more slowly", async () => {
  const page = await trying("Spelling\tSentence\ntheir\tThey ate their lunch.", [{ lang: "fr-FR" }, { lang: "en-GB" }]);
  await sees(page, "They ate ___ lunch.");
  assert.deepEqual(await saidBy(page), ["their", "They ate their lunch.", "their"]);
  assert.doesNotMatch(await page.locator("#app").textContent(), /their/);
  await press(page, "Hear it");
  await press(page, "Slower");
  const [usual, slow] = await page.evaluate(() => window.said.slice(-2));
  assert.deepEqual([usual.text, usual.lang, slow.text], ["their", "en-GB", "their"]);
  assert.ok(slow.rate < usual.rate);
  await press(page, "Read this to me");
  assert.equal((await saidBy(page)).at(-1), "Listen, and type the word.");
});

test("with no voice but one on a server, she looks, covers and writes", async () => {
  const page = await trying("she'll\ncan't", [{ lang: "en-US", localService: false }]);
  await press(page, "Look at the word");
  await sees(page, "she'll");
  // Typing covers it too.
  await page.keyboard.type("s");
  await sees(page, "Now type the word");
  assert.doesNotMatch(await page.locator("#app").textContent(), /she'll/);
  await solve(page, "shell");
  await sees(page, "Only the apostrophe is wrong");
  await spell(page, "She’ll");
  await press(page, "Look at the word");
  await press(page, "Cover it");
  await spell(page, "can't");
  await spell(page, "she'll");
  await sees(page, "1 of 2");
  assert.equal(await page.getByRole("region", { name: "You have learnt" }).locator("b").textContent(), "she'll");
  assert.deepEqual(await saidBy(page), []);
});

test("a word that she is shown is hers to type, and no help leaves it right first time", async () => {
  const page = await trying("edge\tThe side of a cliff\nbadge\tYou pin it on");
  await press(page, "Show me");
  await sees(page, "Now type it yourself");
  await spell(page, "edge");
  await press(page, "A letter");
  await page.getByRole("img", { name: "Board: B, blank, blank, blank, blank" }).waitFor();
  for (const word of ["badge", "edge", "badge"]) await spell(page, word);
  await sees(page, "0 of 2");
});

test("the keys are small letters with a shift, in the order that she chose on her last visit", async () => {
  const page = await trying("Word\tClue\nZoë\tA name\ncat\tA pet", [], { viewport: SIZES.phone });
  const letters = async () => (await page.locator(".keys:not(.more) .key").allTextContents()).join("");
  await sees(page, "A name");
  assert.equal(await letters(), "qwertyuiopasdfghjklëzxcvbnm");
  await press(page, "Capital letter");
  for (const letter of "Zoë") await tap(page, letter);
  await page.waitForFunction(() => document.getElementById("word").value === "Zoë");
  await field(page).evaluate((input) => (input.focus(), input.setSelectionRange(2, 2)));
  await press(page, "Backspace");
  await tap(page, "a");
  assert.equal(await field(page).inputValue(), "Zaë");
  await press(page, "Reading and typing");
  await page.getByLabel("a b c order").check();
  await page.reload();
  await sees(page, "A name");
  assert.equal(await letters(), "abcdefghijklmnopqrëstuvwxyz");
});

test("a teacher who tries her own test sees how she did, and a second tap gives up no second word", async () => {
  const page = await lessonOf("knight\nisland");
  for (const button of ["A test", "Try the lesson yourself"]) await press(page, button);
  // Only the time is held still. A clock that also held the timers would stop the drawing, or give up on the link.
  const tapAt = (time) => page.getByRole("button", { name: "I do not know" }).evaluate((button, now) => {
    performance.now = () => now;
    button.onclick();
    delete performance.now;
  }, time);
  await tapAt(1000);
  await sees(page, "Word 2 of 2");
  await tapAt(1600);
  await solve(page, "island");
  await sees(page, "1 of 2");
});

test("Hebrew is typed from the right, in a field that the device may not mend or translate", async () => {
  const page = await trying("שָׁלוֹם\tpeace\nספר\tbook");
  await sees(page, "peace");
  const names = ["dir", "lang", "translate", "spellcheck", "autocorrect", "autocapitalize", "autocomplete"];
  const values = await Promise.all(names.map((name) => field(page).getAttribute(name)));
  assert.deepEqual(values, ["rtl", "he", "no", "false", "off", "none", "off"]);
  for (const letter of "שלום") await tap(page, letter);
  await press(page, "Check");
  await sees(page, "Well done");
});

test("Korean is put together by the device's input method, whose Enter hands nothing in", async () => {
  const page = await trying("학교\tschool\n물\twater");
  await field(page).focus();
  const device = await page.context().newCDPSession(page);
  const compose = (text) => device.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  for (const text of ["ㅎ", "하", "학"]) await compose(text);
  await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await device.send("Input.insertText", { text: "학" });
  for (const text of ["ㄱ", "교"]) await compose(text);
  await device.send("Input.insertText", { text: "교" });
  assert.equal(await field(page).inputValue(), "학교");
  await press(page, "Check");
  await press(page, "Next word");
  await spell(page, "물");
  await sees(page, "2 of 2");
});

test("a lesson whose first word comes ahead of the rest shows no race meanwhile", async () => {
  const page = await lessonOf("island - Land in water");
  // The next socket hands the page one message for each drawing.
  await page.context().addInitScript(() => {
    const Real = WebSocket;
    let queue = Promise.resolve();
    const drawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    window.WebSocket = class extends Real {
      set onmessage(deliver) {
        super.onmessage = deliver && ((event) => (queue = queue.then(() => deliver(event)).then(drawn)));
      }
    };
    window.fields = new Set();
    new MutationObserver(() => window.fields.add(document.querySelector("#word")?.ariaLabel)).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await press(page, "Try the lesson yourself");
  await field(page).waitFor();
  assert.deepEqual(await page.evaluate(() => [...window.fields].filter(Boolean)), ["Your answer"]);
});
