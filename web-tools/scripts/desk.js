// A teacher's clicks at her desk, and a pupil's at the door, for the tests and the pictures.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import { open, press, sees } from "./harness.js";

/** @typedef {{ code: string, pictures: string[] }} Card */

/** @param {Page} page @param {...(string | RegExp)} buttons @returns {Promise<void>} */
export async function pressEach(page, ...buttons) {
  for (const button of buttons) await press(page, button);
}

/** Ends on the class's pupils. @param {Page} teacher at her desk @param {string} name @param {string[]} pupils @returns {Promise<void>} */
export async function addClass(teacher, name, pupils) {
  await press(teacher, "Add a class");
  await teacher.getByLabel("Name of the class").fill(name);
  await teacher.getByLabel("Pupils, one to a line").fill(pupils.join("\n"));
  await press(teacher, "Add the class");
  await sees(teacher, "Print the cards");
}

/** Starts and ends on a class's pupils. @param {Page} teacher @returns {Promise<Record<string, Card>>} */
export async function readCards(teacher) {
  await press(teacher, "Print the cards");
  await teacher.locator(".cards").waitFor();
  const cards = await teacher.locator(".cards li").evaluateAll((all) => all.map((card) => [card.querySelector("h2")?.textContent, {
    code: card.querySelector(".own-code")?.textContent?.replace("-", ""),
    pictures: [...card.querySelectorAll(".card-picture")].map((picture) => picture.getAttribute("aria-label")),
  }]));
  await press(teacher, "Back");
  return Object.fromEntries(cards);
}

/** A new desk, on the work of its one class.
 * @param {Browser} browser @param {string} url @param {string[]} pupils @param {BrowserContextOptions} options
 * @returns {Promise<{ teacher: Page, cards: Record<string, Card>, classLink: string }>} */
export async function deskWithClass(browser, url, pupils, options = {}) {
  const teacher = await open(browser, url, options);
  await pressEach(teacher, "For teachers", "Make my desk", "Save as a file", "Go to my desk");
  await addClass(teacher, "Owls", pupils);
  const cards = await readCards(teacher);
  await press(teacher, /^Work$/);
  return { teacher, cards, classLink: `${url}?code=${await teacher.locator("#class-code").textContent()}` };
}

/** From a class's work to the screen that sets it, with a new list chosen.
 * @param {Page} teacher @param {string} name @param {string} words @returns {Promise<void>} */
export async function chooseNewList(teacher, name, words) {
  await press(teacher, "Set work");
  await addList(teacher, name, words);
}

/** On the screen that sets work. @param {Page} teacher @param {string} name @param {string} words @returns {Promise<void>} */
export async function addList(teacher, name, words) {
  await press(teacher, "Add a list");
  await teacher.getByLabel("Name of the list").fill(name);
  await teacher.getByLabel("Or paste").fill(words);
  await pressEach(teacher, "Read the list", /^Save th(is|ese)/);
  await sees(teacher, "For whom");
}

/** @param {Page} teacher @param {string} name @param {string} words @param {...string} kinds buttons, such as "A test" @returns {Promise<void>} */
export async function setWork(teacher, name, words, ...kinds) {
  await chooseNewList(teacher, name, words);
  await pressEach(teacher, ...kinds, /^(Set as homework|Get the lesson ready)/);
  await teacher.getByRole("listitem").filter({ hasText: name }).waitFor();
}

/** @param {Page} page at a class's door @param {string} name @param {Card} card @returns {Promise<void>} */
export function signIn(page, name, card) {
  return pressEach(page, new RegExp(`^${name}$`), ...card.pictures);
}
