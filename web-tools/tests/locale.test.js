import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { giveVoices, home, linkOn, start, startServer } from "../scripts/harness.js";
import { foreignWords, reader, wordsOf } from "./reader.js";
import { NO_WAITS, saidBy } from "./support.js";

const LIST = "γάτα\tνιαουρίζει\nσκύλος\tγαβγίζει";

async function person(url, locale, name) {
  const one = await reader(url, locale);
  await one.page.locator("#name").fill(name);
  return one;
}

async function pressEach(one, ...keys) {
  for (const key of keys) await one.press(key);
}

/** The pseudo-locale has no plain letter, and names and words here are Greek. The browser itself writes dates, lists and
 * the names of languages. */
function plainWords(...readers) {
  const dates = Array.from({ length: 84 }, (_, index) => new Date(2027, index % 12, 1 + index % 7).toLocaleDateString("en-GB", { weekday: "long", month: "long" }));
  const languages = "en ar cs da de el es fi fr he hi hu it ja ko la nl no pl pt ru sv th tr uk zh".split(" ").map((code) => new Intl.DisplayNames("en", { type: "language" }).of(code));
  const data = `wordrace and UTF utf windows macintosh koi shift jis euc kr gb le be Sept ${dates} ${languages}`;
  return [...new Set(readers.flatMap(({ shown }) => [...shown]))].filter((word) => /[A-Za-z]{2}/.test(word) && !data.includes(word));
}

/** From an empty server to her first marks. The pupil does her homework on a tablet of the same language. */
async function firstTenMinutes(locale, { className, pupils, listName, list, answers }) {
  const { url } = await startServer("--pause 0");
  const teacher = await reader(url, locale);
  await pressEach(teacher, "forTeachers", "makeMyDesk", "saveAsAFile", "goToMyDesk", "addAClass");
  await teacher.fill("nameOfTheClass", className);
  await teacher.fill("pupilsOneToALine", pupils);
  await pressEach(teacher, "addTheClass", "printTheCards");
  await teacher.shows(".cards li");
  const card = (await teacher.page.locator(".own-code").first().textContent()).replace("-", "");
  await teacher.press("back");
  await teacher.press("classTab", "work");
  await pressEach(teacher, "setWork", "addAList");
  await teacher.fill("nameOfTheList", listName);
  await teacher.fill("pasteWords", list);
  await teacher.press("readTheList");
  await teacher.sees("wordsRead", 2);
  await teacher.press("saveTheseWords", 2);
  await teacher.sees("forWhom");
  await teacher.page.locator("[type=date]").fill(new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10));
  await teacher.press("setAsHomework");
  await teacher.sees("finishedOf", 0, 2);

  const pupil = await reader(url, locale);
  await giveVoices(pupil.page, [{ lang: "en-GB" }, { lang: "de-DE" }]);
  await pupil.page.goto(`${url}#code=${card}`);
  await pupil.tap(listName);
  for (const [index, tries] of answers.entries()) {
    await pupil.sees("wordNumber", index + 1, 2);
    for (const typed of tries) {
      await pupil.solve(typed);
      await pupil.sees(...(typed === tries.at(-1) ? ["speltRightly"] : ["tryAgainAfter", ""]));
    }
    await pupil.press("nextWord");
  }
  await pupil.sees("askedOnceMore");
  await teacher.page.reload();
  await teacher.press("marks");
  await teacher.sees("whatPupilsTyped");
  const [file] = await Promise.all([teacher.page.waitForEvent("download"), teacher.press("downloadAsCsv")]);
  const marks = Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  await teacher.press("sheetForHome");
  await teacher.sees("tryNumber", 3);
  await pressEach(teacher, "back", "back");
  await teacher.press("classTab", "progress");
  await teacher.sees("wholeClass");
  return { teacher, pupil, marks };
}

test("a teacher's first ten minutes are wholly in German, and her bare list is said in German", async () => {
  const given = { className: "Eulen", pupils: "Vorname\nÄnne\nJörg", listName: "Woche 1", list: "Straße\nBär", answers: [["Strase", "Straße"], ["Bär"]] };
  const { teacher, pupil, marks } = await firstTenMinutes("de-AT", given);
  assert.deepEqual(foreignWords([...teacher.shown, ...pupil.shown, ...wordsOf(marks)], "de"), []);
  assert.deepEqual([...teacher.faults, ...pupil.faults], []);
  assert.match(marks, /^\ufeffKind;.*;Straße;Bär\r\nÄnne;/);
  assert.deepEqual((await pupil.page.evaluate(() => window.said)).slice(0, 1).map(({ lang }) => lang), ["de-DE"]);
  assert.equal((await saidBy(pupil.page))[0], "Straße");
  assert.equal((await pupil.page.locator(".keys").first().textContent()), "qwertzuiopü");
});

test("a French lesson in Germany has French words, German clues and all the French keys", async () => {
  const { url } = await startServer("");
  const teacher = await person(url, "de-DE", "Frau Weber");
  await pressEach(teacher, "hostAGame", "aLesson");
  await teacher.fill("pasteWords", "le chat - die Katze\nle café - der Kaffee");
  await teacher.press("readTheList");
  await teacher.sees("takenToBeIn", "Deutsch");
  await teacher.page.getByLabel(await teacher.say("languageOfWords")).selectOption("fr");
  await teacher.page.getByText(await teacher.say("takenToBeIn", "Deutsch")).waitFor({ state: "detached" });
  await teacher.press("useTheseWords", 2);
  const pupil = await reader(await linkOn(teacher.page), "es-ES");
  await giveVoices(pupil.page, [{ lang: "es-ES" }, { lang: "de-DE" }]);
  await pupil.page.locator("#name").fill("Inés");
  await pupil.press("join");
  await pupil.sees("waitsForTeacher");
  await teacher.press("startTheLesson");
  await pupil.press("readThisToMe");
  assert.deepEqual((await pupil.page.evaluate(() => window.said)).map(({ lang }) => lang), ["es-ES", "de-DE"]);
  assert.equal(await pupil.page.locator("#word").getAttribute("lang"), "fr");
  assert.match((await pupil.page.locator(".keys").allTextContents()).join(""), /çèéê/);
  await pupil.look();
  assert.deepEqual([...teacher.faults, ...pupil.faults], []);
});

test("nothing on the screens of a class comes from outside the catalogue", async () => {
  const given = { className: "Γλαύκες", pupils: "Άννα\nΝίκος", listName: "Ζώα", list: LIST, answers: [["γατα", "γάτα"], ["σκύλος"]] };
  const { teacher, pupil, marks } = await firstTenMinutes("en-XA", given);
  assert.deepEqual(plainWords(teacher, pupil, { shown: wordsOf(marks) }), []);
});

test("nothing on the screens of a party, its challenge or a lesson comes from outside the catalogue", async () => {
  const { url } = await startServer(`${NO_WAITS} --rounds 1 --pause 0 --teams 2`);
  const ann = await person(url, "en-XA", "Άννα");
  await pressEach(ann, "openRooms", "close", "whatIsStored", "close", "myRecord", "close", "hostAGame", "aParty", "yourOwnWords");
  await ann.page.locator("textarea").fill(LIST);
  await ann.press("readTheList");
  await ann.press("useTheseWords", 2);
  const link = await linkOn(ann.page);
  const nikos = await person(link, "en-XA", "Νίκος");
  await nikos.press("join");
  for (const mode of ["race", "wheel", "class", "setters"]) {
    await ann.press("modeTitle", mode);
    await nikos.sees("modeSummary", mode);
    await ann.press("startTheMatch");
    if (mode === "setters") await Promise.all([ann, nikos].map((one) => one.shows(".playing .whole h2")));
    else await nikos.press("solve");
    await pressEach(ann, "menu", "howToPlay", "close", "menu", "allScores", "close", "menu", "endTheMatch", "endIt");
    if (mode !== "setters") await ann.press("changeTheGame");
  }
  await ann.press("modeTitle", "lesson");
  await ann.press("startTheLesson");
  await nikos.sees("wordNumber", 1, 2);
  await ann.sees("doneCount", 0, 1);
  await nikos.solve("γάτα");
  await nikos.press("nextWord");
  await nikos.sees("wordNumber", 2, 2);
  await nikos.solve("σκύλος");
  await nikos.sees("lessonDone");
  await ann.press("seeTheMarks");
  await ann.sees("legendRightAgain");

  const alone = await person((await startServer("--word γάτα --rounds 1 --pause 1h")).url, "en-XA", "Ζωή");
  await alone.press("play");
  await alone.sees("nobodyElseIsHere");
  await alone.solve("γάτα");
  await alone.press("challengeAFriend");
  const taker = await person(await linkOn(alone.page, "challenge-link"), "en-XA", "Ίων");
  await pressEach(taker, "seeTheChallenge", "start");
  await taker.sees("ghostMark");
  await taker.solve("γάτα");
  await taker.sees("challengeBack");
  await alone.look();
  assert.deepEqual(plainWords(ann, nikos, alone, taker).filter((word) => word !== "main"), []);
});

test("four players in four languages play one match through three doors, and none sees a word of another's", async () => {
  writeFileSync(join(home, "greek.txt"), "σκύλος\tζώα\tγαβγίζει\n");
  const { url, address, ssh } = await startServer(`${NO_WAITS} --ssh 127.0.0.1:0 --words greek.txt --column 1,3,2 --rounds 1 --teams 2 --stall 0`);
  const spanish = await person(url, "es-MX", "Άννα");
  await pressEach(spanish, "hostAGame", "aParty");
  const link = await linkOn(spanish.page);
  const french = await person(link, "fr-FR", "Νίκος");
  await french.press("join");
  const german = start("wordrace", ["join", address, "--code", link.slice(-5), "--name", "Ζωή", "--locale", "de"]);
  const options = "-F /dev/null -o IdentityAgent=none -o IdentityFile=none -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no -o SetEnv=LANG=pt_BR.UTF-8";
  const portuguese = start("/usr/bin/env", ["TERM=xterm", "ssh", "-tt", ...options.split(" "), "-p", ssh.split(":")[1], "Ίων@127.0.0.1", link.slice(-5)]);
  await spanish.sees("playerCount", 4);
  await spanish.press("startTheMatch");
  await french.shows(".board");

  // Each makes a move, and has one refused.
  german.say("σ\n/start\n/scores");
  await french.shows(".key.hit");
  portuguese.say("ξ\r/lock\r");
  await french.shows(".key.miss");
  for (const one of [french, spanish]) {
    await one.solve("7");
    await one.shows(".toast, .outcome");
  }
  await french.solve("σκύλος");
  await Promise.all([spanish, french].map((one) => one.shows(".podium")));
  assert.match(await french.page.locator(".podium .reward").first().textContent(), /\d\u00a0\$$/);
  assert.match(await spanish.page.locator(".podium .reward").first().textContent(), /^-?\$\d/);
  german.say("quit");
  portuguese.say("\x03");
  const [[lines], [screens]] = [await german.expect(/[^]*Bis bald/), await portuguese.expect(/[^]*Até logo/)];
  assert.match(lines, /Das kann nur die Spielleitung[^]*Team \S+ gewinnt/);
  // eslint-disable-next-line no-control-regex -- a terminal's own codes
  const shown = { es: spanish.shown, fr: french.shown, de: wordsOf(lines), pt: wordsOf(screens.replace(/\x1b\[[\d;?]*[a-zA-Z]/g, " ")) };
  assert.ok(shown.pt.includes("Placar"));
  assert.deepEqual(Object.entries(shown).flatMap(([tag, words]) => foreignWords(words, tag).map((word) => `${tag}: ${word}`)), []);
  assert.deepEqual([...spanish.faults, ...french.faults], []);
});

test("a chosen language outlasts the visit, suggests the words' until they are chosen too, and stays out of links", async () => {
  const { url } = await startServer("");
  const ann = await person(url, "es-ES", "Ana");
  await ann.tap("Español");
  await ann.tap("Français");
  await ann.page.locator("html[lang=fr] #name").waitFor();
  assert.deepEqual([ann.page.url(), await ann.page.locator("#name").inputValue()], [url, "Ana"]);
  await ann.press("play");
  await ann.shows(".board");
  assert.deepEqual(await ann.page.locator(".keys").allTextContents(), ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]);
  assert.equal(await ann.page.locator("h1 small").textContent(), " main-fr");
  await pressEach(ann, "menu", "leaveTheGame");

  await ann.tap("Français");
  await ann.page.getByLabel(await ann.say("wordsLanguage")).selectOption("de");
  await ann.press("close");
  await ann.press("todaysWord");
  await ann.shows(".board");
  assert.equal((await ann.page.locator(".keys").allTextContents())[2], "WXCVBNÄÖÜß");

  const nextWeek = await ann.page.context().newPage();
  await nextWeek.goto(url);
  await nextWeek.getByRole("button", { name: "Français · Deutsch" }).waitFor();
  assert.deepEqual([...ann.faults], []);
});
