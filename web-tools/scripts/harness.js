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
export const environment = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };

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

/** @param {string} binary @param {string[]} args
 * @returns {{ expect: ReturnType<typeof reader>, say: (line: string) => void, kill: () => void }} */
export function start(binary, args) {
  const child = spawn(join(binaries, binary), args, { env: environment, stdio: ["pipe", "pipe", "ignore"] });
  const kill = () => void child.kill("SIGKILL");
  cleanUps.push(kill);
  return { expect: reader(child.stdout), say: (line) => void child.stdin.write(`${line}\n`), kill };
}

/** @param {string} flags @returns {Promise<{ address: string, url: string, kill: () => void }>} */
export async function startServer(flags) {
  const { expect, kill } = start("wordrace-server", `--listen 127.0.0.1:0 ${flags}`.trim().split(" "));
  const [, address, url] = await expect(/listening on (\S+)\nweb on (\S+)\n/);
  return { address, url, kill };
}

/** Takes the browser that CHROMIUM names, or the one on the PATH. @returns {Promise<Browser>} */
export async function startBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("no chromium on the PATH; install it, or set CHROMIUM");
  const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const browser = await chromium.launch({ executablePath, args });
  cleanUps.push(() => browser.close());
  return browser;
}

/** Opens `url` in a browser of its own, gives a name, and presses `action`.
 * @param {Browser} browser @param {string} url @param {string} name
 * @param {{ action?: string, watch?: boolean } & BrowserContextOptions} options @returns {Promise<Page>} */
export async function visit(browser, url, name, { action = "Play", watch = false, ...options } = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Just watch").setChecked(watch);
  await page.getByRole("button", { name: action, exact: true }).click();
  await page.locator("#room").waitFor();
  return page;
}
