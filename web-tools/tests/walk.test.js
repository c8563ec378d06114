// A seeded walk through every mode, by people who reload, lose their link, click twice and open second tabs.
//   WALK_SEEDS=1-20 WALK_STEPS=60 node --test tests/walk.test.js

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { home, linkOn, press, startServer, visit } from "../scripts/harness.js";
import { startProxy } from "../scripts/proxy.js";
import { STILL, browser } from "./support.js";

const [FIRST, LAST = FIRST] = (process.env.WALK_SEEDS ?? "1").split("-").map(Number);
const STEPS = Number(process.env.WALK_STEPS ?? 24);
const WORDS = ["zebra", "koala", "otter", "llama", "tiger", "panda"];
const LETTERS = [..."aeolrtzkq"];
const BUTTONS = ".key, .spin, .choosing .menu button, .solve button, .start button, .actions .large";

function randomFrom(seed) {
  let state = seed * 2654435761;
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

/**
 * Runs in the page. `compare` takes the seat over a socket of its own. The room then sends that one its view, and
 * in the same instant tells the page's socket that it has been replaced, behind all that it has told it before.
 */
function instrument() {
  const Real = WebSocket;
  let [current, token, onEnd] = [null, null, null];
  window.WebSocket = class extends Real {
    constructor(url) {
      super(url);
      [current, token] = [this, null];
      onEnd?.(null);
      this.addEventListener("message", (event) => {
        if (event.data.startsWith('{"Welcome"')) token = JSON.parse(event.data).Welcome[0].token;
        if (!event.data.startsWith('{"Closed":["Replaced"')) return;
        token = null;
        if (!onEnd) return;
        const [tell, deliver, close] = [onEnd, this.onmessage, this.onclose];
        this.onclose = onEnd = null;
        event.stopImmediatePropagation();
        requestAnimationFrame(() => requestAnimationFrame(() => (tell(shown()), deliver(event), close())));
      });
    }
  };
  const all = (selector, read = (element) => element.textContent) => [...document.querySelectorAll(selector)].map(read);
  const shown = () => ({
    screen: document.querySelector("#room")?.className.match(/at-(\w+)/)[1],
    board: all(".board .letter, .board .slot", (tile) => (tile.matches(".slot") ? "_" : tile.textContent.toLowerCase())).join(""),
    guessers: all(".guessers .answer, .small-board", (word) => (word.matches(".answer") ? word.textContent : [...word.children].map((tile) => tile.textContent || "_").join("").toLowerCase())),
    keys: document.querySelector(".keyboard") && all(".key.hit, .key.miss", (key) => key.firstChild.data.toLowerCase() + key.matches(".hit")).sort(),
    rewards: all(".scores li, .steps li, .runners-up li", (row) => `${row.querySelector("bdi").textContent} ${row.querySelector("b").textContent.replace(/[$,]/g, "")}`).sort(),
    turn: all(".scores .turn bdi"),
    offer: all(".choosing .menu button"),
    isPaused: document.querySelector(".paused") !== null,
    exercise: [...all(".spelling"), ...all(".cells span"), ...all(".corrected > *", (letter) => letter.className)],
  });
  window.isSeated = () => token !== null && current.readyState === Real.OPEN;
  window.compare = async () => {
    if (!window.isSeated()) return null;
    const [other, seat] = [new Real(current.url), token];
    const page = new Promise((done) => (onEnd = done));
    const view = new Promise((done) => {
      other.onopen = () => other.send(JSON.stringify({ Resume: seat }));
      other.addEventListener("message", (event) => done(JSON.parse(event.data).Welcome[0].view), { once: true });
    });
    const both = await Promise.all([page, view]);
    onEnd = null;
    other.close();
    return both[0] && both;
  };
}

function assertShows(page, view, story) {
  const { round, stage, me, own } = view;
  const isInMatch = ["Playing", "Break"].includes(view.phase) || stage.chooser !== null;
  // The last board of a match stays for a moment.
  const screens = view.class.pupils.length ? ["class"] : isInMatch ? ["play"] : ["lobby", "podium", "result", "play"];
  assert.ok(screens.includes(page.screen), `${page.screen} after ${story}`);
  const listed = (rows, reward = (row) => row.reward) => rows.map((row) => `${row.who.name} ${reward(row)}`).sort();
  if (page.screen === "podium") assert.deepEqual(page.rewards, listed(view.summary.rows.map(([, row]) => row)), story);
  if (page.screen !== "play") return;
  const rows = stage.lesson || stage.daily ? [] : view.standings.rows.map((row) => (row.who.id === me.standing.who.id ? me.standing : row));
  const { answers = [], cells = [], correction, is_done } = view.exercise.question ?? {};
  const flaws = correction && !is_done ? correction.letters.map(([, flaw]) => flaw) : [];
  const tried = round?.tried.filter(({ letter }) => letter !== own.pick).map(({ letter, hit }) => letter + hit).sort();
  const spelt = (board) => board.cells.map((cell) => (cell === "Hidden" ? "_" : cell.Letter.toLowerCase())).join("");
  const asSetter = stage.chooser ? null : own.as_setter;
  assert.deepEqual(page, {
    screen: "play",
    board: stage.chooser || asSetter ? "" : spelt(round),
    guessers: asSetter ? [asSetter.word, ...asSetter.boards.map(spelt)] : [],
    keys: stage.chooser || round.setter === me.standing.who.id ? null : tried,
    rewards: listed(rows, (row) => (view.phase === "Finished" && stage.chooser ? 0 : row.reward)),
    turn: [stage.turn ?? stage.chooser].filter(Boolean).map((who) => who.name),
    offer: own.offer,
    isPaused: view.room.paused,
    exercise: [...answers.slice(0, 1), ...cells.map((cell) => cell.Letter ?? ""), ...flaws],
  }, story);
}

class Walker {
  story = [];
  checked = new Set();

  static async arrive(name, url, path, buttons, pick) {
    const proxy = await startProxy(url);
    const page = await visit(browser, proxy.url + path, name, { buttons, ...STILL });
    await page.context().addInitScript(instrument);
    await page.reload();
    return Object.assign(new Walker(), { name, proxy, page, pick });
  }

  async click(clickCount) {
    const places = await this.page.locator(BUTTONS).evaluateAll((all) => all.map((button) => [button.matches(".key"), button.getBoundingClientRect()]));
    const others = places.filter(([isKey]) => !isKey);
    const [, box] = this.pick(this.pick([places, others])) ?? [];
    if (box) await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { clickCount });
  }

  async secondTab() {
    await this.comeToRest();
    const [tab] = await Promise.all([this.page.waitForEvent("popup"), this.page.evaluate(() => void window.open(location.href))]);
    await tab.locator("#room, .card.stack .primary:text('Play here instead')").first().waitFor();
    // The first tab may be just coming back from a cut, and would take the seat again.
    await this.page.close();
    this.page = tab;
    await this.comeToRest();
  }

  async step() {
    const moves = {
      click: () => this.click(1),
      doubleClick: () => this.click(2),
      letter: () => this.page.keyboard.type(`${this.pick(LETTERS)}\n`),
      word: () => this.page.keyboard.type(`${this.pick(WORDS)}\n`),
    };
    const troubles = { reload: () => this.page.reload(), cut: this.proxy.cut, silence: this.proxy.silence, secondTab: () => this.secondTab(), check: () => this.check() };
    const [name, act] = this.pick(Object.entries(this.pick([moves, moves, troubles])));
    this.story.push(name);
    this.isSilenced ||= name === "silence";
    await act();
  }

  /** A page that nobody touches takes 40 s to notice a silence, which the walk does not sit out. */
  async comeToRest() {
    if (this.isSilenced) this.proxy.cut();
    this.isSilenced = false;
    const isAtRest = () => {
      [...document.querySelectorAll("button")].find((button) => button.textContent === "Play here instead")?.click();
      return window.isSeated() && !document.querySelector(".toast.lost");
    };
    await this.page.waitForFunction(isAtRest, null, { polling: 200 });
  }

  async check() {
    let both = null;
    while (!both) {
      await this.comeToRest();
      both = await this.page.evaluate(() => window.compare());
    }
    assertShows(...both, `${this.name}: ${this.story.join(" ")}`);
    this.checked.add(`${both[1].stage.daily ? "Daily" : both[1].room.rules.mode} ${both[0].screen}`);
    await press(this.page, "Play here instead");
    await this.page.locator("#room").waitFor();
    return both[1];
  }
}

for (let seed = FIRST; seed <= LAST; seed++) {
  test(`whatever befalls it, the page ends up showing what the server holds (seed ${seed})`, async () => {
    const [pick, list] = [randomFrom(seed), join(home, "animals.txt")];
    writeFileSync(list, WORDS.map((word) => `${word} - an animal`).join("\n"));
    const { url } = await startServer(`--words ${list} --seed ${seed} --rounds 3 --pause 300ms --cooldown 100ms`);
    const ann = await Walker.arrive("Ann", url, "", ["Host a game", "A party"], pick);
    const bob = await Walker.arrive("Bob", url, new URL(await linkOn(ann.page)).search, [], pick);
    const cy = await Walker.arrive("Cy", url, "", ["Today's word"], pick);
    const walk = async (walkers) => {
      for (const walker of walkers) await walker.check();
      for (let step = 0; step < STEPS; step++) await pick(walkers).step();
      for (const walker of walkers) await walker.check();
    };
    for (const mode of ["Race", "Wheel", "Setters", "Own boards", "Lesson"]) {
      await press(ann.page, mode);
      await ann.page.locator(`[aria-pressed=true]:has-text("${mode}"), #how`).waitFor();
      await press(ann.page, "Start the");
      await ann.page.locator(".at-play, .at-class").waitFor();
      await walk([ann, bob]);
      if (mode === "Lesson") break;
      // The match may end by itself at any moment, and a button with it.
      await ann.page.evaluate(async () => (await import(document.querySelector("script[src$=\"main.js\"]").src.replace("main.js", "net/socket.js"))).sendHost("End"));
      await ann.page.locator(".at-podium, .at-lobby").waitFor();
      if (await ann.page.locator(".at-podium").count()) await press(ann.page, "Change the game");
    }
    await walk([cy]);
    const wanted = ["Race", "Wheel", "Setters", "Class", "Lesson", "Daily"].map((mode) => `${mode} play`);
    assert.deepEqual(wanted.filter((screen) => !bob.checked.has(screen) && !cy.checked.has(screen)), []);
  });
}
