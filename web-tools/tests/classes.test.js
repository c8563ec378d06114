import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { addClass, addList, chooseNewList, deskWithClass, pressEach, setWork, signIn } from "../scripts/desk.js";
import { SIZES, open, press, sees, solve, start, startServer } from "../scripts/harness.js";
import { browser, spell } from "./support.js";

const LIST = "island\tLand in water\nrhythm\tA beat";

async function classOf(pupils) {
  const server = await startServer("--pause 0");
  return { ...server, ...(await deskWithClass(browser, server.url, pupils)) };
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path(), "utf8");
}

function row(teacher, name) {
  return teacher.getByRole("row", { name }).waitFor();
}

/** All that a page could be given back later. */
function traces(page) {
  return page.evaluate(() => JSON.stringify([location.href, history.state, { ...localStorage }, { ...sessionStorage }]));
}

test("a shared tablet asks who is there, and keeps nothing of the last child", async () => {
  const { teacher, cards, classLink, url } = await classOf(["Ann", "Bob"]);
  await setWork(teacher, "Week 1", LIST);
  const tablet = await open(browser, classLink, { viewport: SIZES.phone });
  await signIn(tablet, "Ann", { pictures: cards.Ann.pictures.toReversed() });
  await sees(tablet, "not your pictures");
  await pressEach(tablet, ...cards.Ann.pictures, "Week 1");
  await spell(tablet, "island");
  await sees(tablet, "A beat");
  assert.doesNotMatch(await traces(tablet), new RegExp(`Ann|${cards.Ann.code}|token`));
  await tablet.reload();
  await signIn(tablet, "Bob", cards.Bob);
  await press(tablet, "Week 1");
  await sees(tablet, "Land in water");
  await solve(tablet, "iland");
  await sees(tablet, "Try again");

  // Ann scans her card, in a tab of its own.
  const scanned = await tablet.context().newPage();
  await scanned.goto(`${url}#code=${cards.Ann.code}`);
  await sees(tablet, "Who is there?");
  await press(scanned, /Week 1.*1 of 2 words done/);
  assert.doesNotMatch(await traces(scanned), new RegExp(cards.Ann.code));
  await sees(scanned, "A beat");
  await solve(scanned, "rhythm");
  await press(scanned, "I have finished");
  await sees(scanned, "Who is there?");
  await scanned.goBack();
  await sees(scanned, "Who is there?");

  await press(teacher, "Marks");
  await row(teacher, "Ann Finished 2 right right");
  await row(teacher, "Bob Not finished 0 not finished: iland not done");
});

test("a pupil who has walked away is signed out", async () => {
  const { teacher, cards, classLink } = await classOf(["Ann"]);
  await setWork(teacher, "Week 1", LIST);
  const tablet = await open(browser, "about:blank");
  await tablet.clock.install();
  await tablet.goto(classLink);
  await signIn(tablet, "Ann", cards.Ann);
  await press(tablet, "Week 1");
  await sees(tablet, "Land in water");
  await tablet.clock.setSystemTime(Date.now() + 4 * 60_000);
  await spell(tablet, "island");
  await sees(tablet, "A beat");
  await tablet.clock.setSystemTime(Date.now() + 10 * 60_000);
  await sees(tablet, "Who is there?");
});

test("a corrected word, a ruling and a second go all reach the marks and their download", async () => {
  const { teacher, cards, url } = await classOf(["Ann", "=Bob"]);
  await setWork(teacher, "Week 1", "iland\tLand in water\nrhythm\tA beat", "A test");
  const ann = await open(browser, `${url}#code=${cards.Ann.code}`);
  const takeIt = async (answers) => {
    await press(ann, "Week 1");
    for (const [index, answer] of answers.entries()) {
      await sees(ann, `Word ${index + 1} of 2`);
      await solve(ann, answer);
    }
    await press(ann, "More of my work");
  };
  await takeIt(["island", "rythm"]);
  await press(teacher, "Marks");
  await row(teacher, "Ann Finished 0");
  await press(teacher, "Correct the words");
  await teacher.getByLabel("Row 1, column 1").fill("island");
  await teacher.goBack();
  await pressEach(teacher, "No, go back", "Save these");
  await row(teacher, "Ann Finished 1 right wrong: rythm");
  await pressEach(teacher, "Ann", "Count as right");
  await sees(teacher, "Take my ruling back");
  await press(teacher, "Close");
  assert.match(await saved(teacher, "Download as CSV"), /\r\nAnn,finished,2,right,right by the teacher's mark: rythm\r\nBob,not begun/);

  await pressEach(teacher, "Ann", "Let them try again");
  await sees(teacher, "They start afresh");
  await press(teacher, "Let them try again");
  await row(teacher, "Ann Not begun");
  await sees(ann, "A test, 2 words");
  await takeIt(["ilend", "rhythm"]);
  assert.match(await saved(teacher, "Download as CSV"), /\r\nAnn,finished,1,wrong: ilend,right\r\n/);
  await press(ann, "My words to practise");
  await sees(ann, "Land in water");
});

test("work goes to the classes and pupils that she ticks, and an absent pupil catches up on a live test", async () => {
  const { teacher, cards, url } = await classOf(["Ann", "Bob"]);
  await press(teacher, "Back");
  await addClass(teacher, "Wrens", ["Cy"]);
  await press(teacher, /^Work$/);
  await chooseNewList(teacher, "Friday", "island\tLand in water");
  await teacher.getByLabel("Owls").first().getByLabel("Owls").check();
  await pressEach(teacher, "A test", "Live, in class", "Get the lesson ready", "Back", "Owls", "Open the lesson");
  const ann = await open(browser, `${url}#code=${cards.Ann.code}`);
  await sees(teacher, "1 pupil");
  await teacher.reload();
  await press(teacher, "Start the test");
  await sees(ann, "Land in water");
  assert.doesNotMatch(await teacher.locator("body").textContent(), /island/);
  await solve(ann, "island");
  // Bob may be waiting for her tablet, so the test stays open and tells her nothing.
  await sees(ann, "Your answers are in");
  await press(ann, "I have finished");
  await sees(teacher, "1 of 1 done");
  await pressEach(teacher, "End the lesson", "End it", "See the marks");
  await row(teacher, "Ann Finished 1");

  const bob = await open(browser, `${url}#code=${cards.Bob.code}`);
  await sees(bob, "Nothing is due");
  await pressEach(teacher, "Bob", "Let them catch up");
  await press(bob, "Friday");
  await sees(bob, "Land in water");
  await solve(bob, "iland");
  await sees(bob, "0 of 1");
  await press(teacher, "Back");
  await sees(teacher, "2 of 2 finished");

  await press(teacher, "Set work");
  await teacher.getByLabel("Only some pupils").check();
  await teacher.getByLabel("Bob").check();
  await addList(teacher, "Extra", LIST);
  await press(teacher, "Set as homework");
  await sees(teacher, "0 of 1 finished");
});

test("a new card, and the lesson's end at her desk, reach the lesson's room", async () => {
  const { teacher, cards, url } = await classOf(["Ann", "Bob"]);
  await setWork(teacher, "Friday", LIST, "Live, in class");
  await pressEach(teacher, "Open the lesson");
  await sees(teacher, "0 pupils");
  const [ann, bob] = await Promise.all(["Ann", "Bob"].map((name) => open(browser, `${url}#code=${cards[name].code}`)));
  await sees(teacher, "2 pupils");
  await press(teacher, "Start the lesson");
  await sees(teacher, "0 of 2 done");
  await pressEach(teacher, "Menu", "Leave the game");
  await sees(teacher, "nobody takes your place");
  await pressEach(teacher, "Leave", "Pupils", "Bob", "Make a new card");
  await sees(teacher, "The old card");
  await press(teacher, "Make a new card");
  await sees(bob, "no longer opens this lesson");
  await spell(ann, "island");
  await pressEach(teacher, "Back", /^Work$/, "Marks", "End the lesson", "End it");
  await sees(ann, "The teacher has ended this lesson");
  await row(teacher, "Ann Not finished 1");
});

test("her link opens her desk elsewhere, leaves no trace there, and stops when she replaces it", async () => {
  const { teacher } = await classOf(["Ann"]);
  assert.equal(await teacher.evaluate(() => localStorage.getItem("desk key")), null);
  await pressEach(teacher, "Back", "My link");
  const linkIn = (file) => file.match(/href="(.*?)"/)[1];
  const link = linkIn(await saved(teacher, "Save as a file"));
  const library = await open(browser, link);
  await sees(library, "Owls");
  const lasting = await library.evaluate(() => JSON.stringify([location.href, history.state, { ...localStorage }]));
  assert.ok(!lasting.includes(link.slice(-6)), lasting);

  // The first answer is lost on its way back.
  await teacher.route("**/classes", (route) => (route.request().postData()?.includes("ReplaceKey") ? route.fetch().then(() => route.abort()) : route.continue()));
  await teacher.getByText("Somebody else has my link").click();
  await press(teacher, "Replace my link");
  await sees(teacher, "Replace your link?");
  await press(teacher, "Replace my link");
  await sees(teacher, "may or may not be replaced");
  await teacher.reload();
  await sees(teacher, "The old link opens nothing now");
  await library.reload();
  await sees(library, "Lost your link?");
  await library.getByLabel("Teacher key or link").fill(linkIn(await saved(teacher, "Save as a file")));
  await pressEach(library, "Open", "Owls");
});

test("a school's server opens on the class code, says what it stores, and asks teachers for the staff's secret", async () => {
  const { url, data } = await startServer("--school --privacy-notice <b>Ask-the-office</b>");
  const [, secret] = await start("wordrace-server", ["admin", "staff-secret", "--data", data]).expect(/secret: (\w+)\n/);
  const page = await open(browser, url);
  await sees(page, "Enter your class code");
  await press(page, "What is stored");
  await sees(page, "<b>Ask-the-office</b>");
  await pressEach(page, "Close", "For teachers");
  for (const [typed, outcome] of [["3333333333", "not the staff's secret"], [secret.toLowerCase(), "Keep your link"]]) {
    await page.getByLabel("The staff's secret").fill(typed);
    await press(page, "Make my desk");
    await sees(page, outcome);
  }
  await press(page, "Go to my desk");
  await sees(page, "First save, print or copy");
  await page.getByLabel("Remember my desk").check();
  await pressEach(page, "Go to my desk", "Host a game");
  await page.getByLabel("Your name").fill("Ms Lee");
  await page.getByLabel("The staff's secret").fill(secret);
  await pressEach(page, "Go on", "A party");
  await sees(page, "Start the match");
  assert.ok(!(await traces(page)).includes(secret));
});
