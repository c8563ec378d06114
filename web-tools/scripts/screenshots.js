// Makes the pictures in docs/ from the real client and the real page. Needs tmux and Chromium:
//   cargo build && cd web-tools && npm ci && node scripts/screenshots.js

/** @import { Browser } from "playwright-core" */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { SIZES, binaries, environment, home, root, startBrowser, startServer, stopAll, visit } from "./harness.js";
import { term } from "./term-tour.js";
import { teaching } from "./tour.js";

const [COLUMNS, ROWS] = [80, 24];
const [PAPER, INK] = ["#14191f", "#dde3ea"];
const PALETTE = ["#000", "#ff7b72", "#56d364", "#e3b341", "#79c0ff", "#d2a8ff", "#56c8de", INK];
const RULES = "--pack phrases --seed 12 --bots 2";
/** Longer than the cooldown, and long enough for the bots to join in. */
const THINK_MS = 2600;

/** @param {...string} args @returns {string} */
function tmux(...args) {
  return execFileSync("tmux", ["-u", "-S", join(home, "tmux"), ...args], { env: environment, encoding: "utf8" });
}

/** @returns {Promise<string>} the screen, with its escape codes */
async function playInTerminal() {
  tmux("new-session", "-d", "-x", `${COLUMNS}`, "-y", `${ROWS}`, `${join(binaries, "wordrace")} solo --name Ann ${RULES}`);
  try {
    for (const letter of "etos") {
      await sleep(THINK_MS);
      tmux("send-keys", letter, "Enter");
    }
    await sleep(1500);
    return tmux("capture-pane", "-e", "-p").trimEnd().replaceAll("\n", "\r\n");
  } finally {
    tmux("kill-session");
  }
}

/** @param {Browser} browser @param {string} screen @returns {Promise<void>} */
async function photographTerminal(browser, screen) {
  const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  await new Promise((done) => terminal.write(screen, () => done(null)));
  let html = "";
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const cell = terminal.buffer.active.getLine(y)?.getCell(x);
      if (!cell) continue;
      const colours = [cell.isFgDefault() ? INK : PALETTE[cell.getFgColor()], PAPER];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      const style = `color:${ink};background:${paper};font-weight:${cell.isBold() ? 700 : 400};opacity:${cell.isDim() ? 0.55 : 1}`;
      html += `<span style="${style}">&#${cell.getCode() || 32};</span>`;
    }
  }
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  const grid = `display:inline-grid;grid-template-columns:repeat(${COLUMNS},10px);padding:12px;margin:0;vertical-align:top;background:${PAPER}`;
  await page.setContent(`<pre style="${grid};font:16.6px/19px 'DejaVu Sans Mono',monospace">${html}</pre>`);
  await page.locator("pre").screenshot({ path: join(root, "docs/terminal.png") });
}

/** @param {Browser} browser @returns {Promise<void>} */
async function photographPage(browser) {
  const { url } = await startServer(RULES);
  const phone = await visit(browser, url, "Ann", { viewport: SIZES.phone, deviceScaleFactor: 1.5 });
  const laptop = await visit(browser, url, "Bob", { viewport: { width: 1180, height: 680 }, colorScheme: "dark" });
  for (const letters of ["et", "oa"]) {
    await sleep(THINK_MS);
    await Promise.all([phone, laptop].map((page, index) => page.keyboard.type(`${letters[index]}\n`)));
    await sleep(THINK_MS / 2);
  }
  await sleep(THINK_MS);
  await phone.screenshot({ path: join(root, "docs/phone.png") });
  await laptop.screenshot({ path: join(root, "docs/laptop.png") });
}

const SHEET = { width: 1100, height: 680 };
const NARROW = { width: 720, height: 640 };
/** The tours' screens, each with its picture's name and size. @type {Record<string, [string, typeof SHEET]>} */
const WANTED = {
  "lesson-columns": ["lesson-list", SHEET],
  "lesson-heard": ["lesson-heard", SIZES.phone],
  lesson: ["lesson-wrong", SIZES.phone],
  "test-class": ["lesson-test", { ...SHEET, height: 480 }],
  "desk-link": ["desk-link", { ...NARROW, height: 430 }],
  "desk-new-class": ["desk-class", NARROW],
  "desk-cards": ["desk-cards", { ...SHEET, height: 520 }],
  "desk-setting": ["desk-setting", { ...NARROW, height: 850 }],
  door: ["door-names", SIZES.phone],
  "door-pictures": ["door-pictures", SIZES.phone],
  "door-due": ["door-due", SIZES.phone],
  "desk-marks": ["desk-marks", SHEET],
  "desk-progress": ["desk-progress", { ...SHEET, height: 900 }],
};

/** @type {import("./tour.js").Look} */
async function photographIfWanted(screen, page) {
  if (!WANTED[screen]) return;
  const [name, size] = WANTED[screen];
  await page.setViewportSize(size);
  await page.locator(".toast").waitFor({ state: "hidden" });
  await page.evaluate(() => scrollTo(0, 0));
  await sleep(500);
  await page.screenshot({ path: join(root, `docs/${name}.png`) });
}

try {
  const browser = await startBrowser();
  await photographTerminal(browser, await playInTerminal());
  await photographPage(browser);
  for (const tour of [teaching, term]) await tour(browser, photographIfWanted, { reducedMotion: "reduce" });
} finally {
  await stopAll();
}
