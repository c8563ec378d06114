// Starts the debug binaries and a headless Chromium, for the browser tests and the screenshots.

/** @import { Readable } from "node:stream" */
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binaries = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");
export const home = mkdtempSync(join(tmpdir(), "wordrace-"));
export const environment = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", WORDRACE_DISCOVERY: "off" };

/** It leads to this machine, but a browser trusts it no more than any address on a LAN. */
export const LAN_NAME = "laptop.test";

/** @type {(() => unknown)[]} */
const cleanUps = [];

/** Ends all that was started here. @returns {Promise<void>} */
export async function stopAll() {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}

/** Returns a function that waits for the next match of a pattern in `stream`.
 * @param {Readable} stream @returns {(pattern: RegExp) => Promise<RegExpMatchArray>} */
export function reader(stream) {
  let unread = "";
  stream.setEncoding("utf8").on("data", (text) => (unread += text));
  return async (pattern) => {
    const signal = AbortSignal.timeout(30_000);
    for (;;) {
      const match = unread.match(pattern);
      if (match) {
        unread = unread.slice((match.index ?? 0) + match[0].length);
        return match;
      }
      await once(stream, "data", { signal }).catch(() => Promise.reject(new Error(`no ${pattern} in:\n${unread}`)));
    }
  };
}

/** @param {() => unknown} cleanUp @returns {void} */
export function atTheEnd(cleanUp) {
  cleanUps.push(cleanUp);
}

/** `binary` is one of ours, or a whole path.
 * @param {string} binary @param {string[]} args
 * @returns {{ expect: ReturnType<typeof reader>, say: (line: string) => void, kill: () => void }} */
export function start(binary, args) {
  const child = spawn(resolve(binaries, binary), args, { env: environment, cwd: home, stdio: ["pipe", "pipe", "ignore"] });
  const kill = () => void child.kill("SIGKILL");
  cleanUps.push(kill);
  return { expect: reader(child.stdout), say: (line) => void child.stdin.write(`${line}\n`), kill };
}

/** @param {string} flags @returns {Promise<{ address: string, url: string, ssh: string, data: string, kill: () => void }>} */
export async function startServer(flags) {
  const data = mkdtempSync(join(home, "data-"));
  const { expect, kill } = start("wordrace-server", ["--listen", "127.0.0.1:0", "--data", data, ...flags.split(" ").filter(Boolean)]);
  const [, address, url] = await expect(/listening on (\S+)\nweb on (\S+)\n/);
  const [, ssh] = flags.includes("--ssh") ? await expect(/ssh on (\S+)\n/) : [];
  return { address, url, ssh, data, kill };
}

/** Takes the browser that CHROMIUM names, or the one on the PATH. It has voices only if it is given
 * the socket of a Speech Dispatcher. @param {string} [speechSocket] @returns {Promise<Browser>} */
export async function startBrowser(speechSocket) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("no chromium on the PATH; install it, or set CHROMIUM");
  const args = ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`];
  const speech = speechSocket ? { args: [...args, "--enable-speech-dispatcher"], env: { ...process.env, SPEECHD_ADDRESS: `unix_socket:${speechSocket}` } } : {};
  const browser = await chromium.launch({ executablePath, args, ...speech });
  cleanUps.push(() => browser.close());
  return browser;
}

/** @type {Record<string, { width: number, height: number }>} */
export const SIZES = {
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  laptop: { width: 1366, height: 680 },
  projector: { width: 1920, height: 1080 },
};

/** Opens `url` in a browser of its own. Any error or refusal in the page is added to `faults`.
 * @param {Browser} browser @param {string} url @param {BrowserContextOptions} options @returns {Promise<Page>} */
export async function open(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: SIZES.laptop, ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** @type {string[]} */
export const faults = [];

/** @param {Page} page @param {string | RegExp} name how a button's name starts @returns {Promise<void>} */
export async function press(page, name) {
  // One selector, which is tried anew until it matches: a dialog may be just opening or closing.
  const scope = page.locator("dialog[open], body:not(:has(dialog[open]))");
  await scope.getByRole("button", { name: typeof name === "string" ? new RegExp(`^${name}(?![a-z])`) : name }).first().click();
}

/** @param {Page} page @param {string | RegExp} text @returns {Promise<void>} */
export function sees(page, text) {
  return page.locator("#app").getByText(text).locator("visible=true").first().waitFor();
}

/** @param {Page} page @param {string} spoken how the board starts @returns {Promise<void>} */
export function board(page, spoken) {
  return page.getByRole("img", { name: `Board: ${spoken}` }).waitFor();
}

/** @param {Page} page @param {string} letter @returns {Promise<void>} */
export function tap(page, letter) {
  return page.getByRole("group", { name: "Letters" }).getByRole("button", { name: new RegExp(`^${letter}(,|$)`) }).click();
}

/** No daily word has more than three of these letters. They go at once, since the keys leave soon after the last miss.
 * @param {Page} page @returns {Promise<void>} */
export async function missTodaysWord(page) {
  const keys = page.locator(".key", { hasText: /^[QZXJVKWFYB]/ });
  await keys.first().waitFor();
  await keys.evaluateAll((all) => all.forEach((key) => key.dispatchEvent(new Event("click"))));
  await sees(page, "Not today");
}

/** @param {Page} page @param {string} word @returns {Promise<void>} */
export async function solve(page, word) {
  await page.locator("#word").fill(word);
  await page.keyboard.press("Enter");
}

/** Opens `url`, gives a name, and presses Enter or else `buttons` in turn.
 * @param {Browser} browser @param {string} url @param {string} name
 * @param {{ buttons?: string[] } & BrowserContextOptions} options @returns {Promise<Page>} */
export async function visit(browser, url, name, { buttons = [], ...options } = {}) {
  const page = await open(browser, url, options);
  await page.getByLabel("Your name").fill(name);
  if (!buttons.length) await page.keyboard.press("Enter");
  for (const button of buttons) await press(page, button);
  await page.locator("#room").waitFor();
  return page;
}

/** Gives a page voices that only note what they are to say, in `window.said`.
 * @param {Page} page @param {{ lang: string, localService?: boolean }[]} voices @returns {Promise<void>} */
export async function giveVoices(page, voices) {
  await page.addInitScript((listed) => {
    const said = /** @type {unknown[]} */ ([]);
    const all = listed.map((voice) => ({ name: voice.lang, localService: true, default: false, ...voice }));
    const speak = (/** @type {any} */ { text, lang, rate }) => said.push({ text, lang, rate });
    Object.assign(window, { said, SpeechSynthesisUtterance: function (/** @type {string} */ text) { return { text }; } });
    Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => all, speak, cancel() {} } });
  }, voices);
  await page.reload();
}

/** @param {Page} page @param {string} id @returns {Promise<string>} */
export async function linkOn(page, id = "invitation-link") {
  return (await page.locator(`#${id}`).getAttribute("href")) ?? "";
}
