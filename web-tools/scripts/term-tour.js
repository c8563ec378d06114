// A class's term, screen by screen, for the pictures and the accessibility test.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { Look } from "./tour.js" */
/** @import { Card } from "./desk.js" */
import { chooseNewList, pressEach, readCards, signIn } from "./desk.js";
import { open, press, sees, solve, start, startServer } from "./harness.js";

const PUPILS = ["Amara", "Ben", "Chloé", "Dev", "Ella", "Finn", "Grace", "Hugo"];
/** Each week's words: the right spelling, a clue, and a wrong spelling. */
const WEEKS = [
  ["island|Land in water|iland", "friend|Somebody you like|freind", "because|It gives a reason|becuase", "people|Men, women and children|peple"],
  ["bicycle|It has two wheels|bycicle", "answer|It follows a question|anser", "caught|Did catch|cought", "early|Not late|erly"],
  ["February|The second month|Febuary", "heart|It beats|hart", "library|Books to borrow|libary", "minute|Sixty seconds|minit"],
  ["quarter|One of four parts|quater", "weight|How heavy it is|wieght", "circle|A round shape|sircle", "guard|To keep safe|gard"],
].map((week) => week.map((entry) => entry.split("|")));

/** @param {string[][]} week @returns {string} */
function listOf(week) {
  return week.map(([word, clue]) => `${word}\t${clue}`).join("\n");
}

/** Each in a terminal, and a little better every week. @param {string} address @param {Card[]} cards @param {number} week @returns {Promise<void>} */
async function takeTheTest(address, cards, week) {
  await Promise.all(cards.map(async ({ code }, pupil) => {
    const client = start("wordrace", ["join", address, "--code", code]);
    for (const [place, [word, clue, wrong]] of WEEKS[week].entries()) {
      await client.expect(new RegExp(clue));
      client.say((pupil + place * place) % (week + 3) === 1 || (pupil === 5 && place > week) ? wrong : word);
    }
    await client.expect(/of 4 right/);
    client.kill();
  }));
}

/** @param {Page} teacher @param {number} week @returns {Promise<void>} */
function setDueDate(teacher, week) {
  return teacher.getByLabel("Due date").fill(new Date(Date.now() + (7 * week + 2) * 86_400_000).toISOString().slice(0, 10));
}

/** @param {Browser} browser @param {Look} look @param {BrowserContextOptions} options @returns {Promise<void>} */
export async function term(browser, look, options) {
  const { url, address } = await startServer("--pause 0 --public-url https://spelling.example/");
  const teacher = await open(browser, url, options);
  await press(teacher, "For teachers");
  await sees(teacher, "Make my desk");
  await look("desk-start", teacher);
  await press(teacher, "Make my desk");
  await sees(teacher, "Keep your link");
  await look("desk-link", teacher);
  await pressEach(teacher, "Save as a file", "Go to my desk", "Add a class");
  await teacher.getByLabel("Name of the class").fill("Year 3 Owls");
  await teacher.getByLabel("Pupils, one to a line").fill(PUPILS.join("\n"));
  await look("desk-new-class", teacher);
  await press(teacher, "Add the class");
  await sees(teacher, "8 pupils");
  await look("desk-pupils", teacher);
  const [cards, code] = [await readCards(teacher), await teacher.locator("#class-code").textContent()];
  await press(teacher, "Print the cards");
  await sees(teacher, "Scan this");
  await look("desk-cards", teacher);
  await pressEach(teacher, "Back", /^Work$/);

  for (const [week, words] of WEEKS.entries()) {
    await chooseNewList(teacher, `Week ${week + 1}`, listOf(words));
    await setDueDate(teacher, week);
    if (!week) await look("desk-setting", teacher);
    await pressEach(teacher, "A test", "Set as homework");
    await sees(teacher, "0 of 8 finished");
    await takeTheTest(address, Object.values(cards).slice(0, week === 3 ? 7 : 8), week);
  }

  await teacher.reload();
  await press(teacher, "Progress");
  await teacher.getByLabel("Compare a pupil").selectOption("Finn");
  await look("desk-progress", teacher);
  await press(teacher, /^Work$/);

  const tablet = await open(browser, `${url}?code=${code}`, options);
  await sees(tablet, "Hugo");
  await look("door", tablet);
  await pressEach(tablet, "Hugo", ...cards.Hugo.pictures.slice(0, 2));
  await look("door-pictures", tablet);
  await pressEach(tablet, ...cards.Hugo.pictures.slice(2));
  await sees(tablet, "Hello, Hugo");
  await look("door-due", tablet);
  await press(tablet, "My words to practise");
  await sees(tablet, "You missed this word before");
  await look("door-practice", tablet);
  await pressEach(tablet, "Not Hugo", "What is stored");
  await sees(tablet, "Logs and backups");
  await look("stored", tablet);
  await press(tablet, "Close");

  await chooseNewList(teacher, "Friday's lesson", listOf(WEEKS[0].slice(0, 1)));
  await pressEach(teacher, "Live, in class", "Get the lesson ready");
  await sees(teacher, "Open the lesson");
  await look("desk-work", teacher);
  await press(teacher, "Open the lesson");
  await sees(teacher, "Start the lesson");
  await signIn(tablet, "Ben", cards.Ben);
  await sees(teacher, "1 pupil");
  await look("desk-lesson", teacher);
  await press(teacher, "Start the lesson");
  await sees(tablet, "Land in water");
  await solve(tablet, "island");
  await sees(tablet, "I have finished");
  await look("door-finished", tablet);
  await pressEach(teacher, "End the lesson", "End it", "Back to the class", "Progress", "Week 3");
  await sees(teacher, "What pupils typed");
  await look("desk-marks", teacher);
  await press(teacher, "Finn");
  await sees(teacher, "Let them try again");
  await look("desk-overrule", teacher);
  await pressEach(teacher, "Close", "Sheet for home");
  await sees(teacher, "Try 3");
  await look("desk-sheet", teacher);
  await pressEach(teacher, "Back", "Correct the words");
  await sees(teacher, "Save these 4 words");
  await look("desk-list", teacher);
  for (const next of ["What pupils typed", "Set work", "Set it"]) {
    await press(teacher, "Back");
    await sees(teacher, next);
  }
  await look("desk", teacher);
}
