// The round: tiles, the keyboard and the solve field.

/** @import { Cell, Key, Round, PageState } from "./types.js" */
import { currentRound, isConnected, send, sendLine } from "./connection.js";
import { button, byId, field, make, onSubmit, rebuild, setText, show } from "./dom.js";
import { couldStart, lettersOf, release, typeKey } from "./typing.js";

/** How long a typist takes to notice that their word has gone. */
const AFTERMATH_MS = 1200;

let solveRound = 0;
/** Whether the word in the solve field was begun at the board, and so sends itself. */
let isAutomatic = false;
let sentAt = -Infinity;
/** @type {{ screen: PageState, round: Round, readyAt: number } | null} */
let shown = null;
/** @type {Animation | undefined} */
let cooling;

/** The server says if it does not count, and why. @param {string} key @returns {void} */
function guess(key) {
  send({ key: { key, round: currentRound() } });
}

document.addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph");
  const isTyping = target.closest("input, textarea, select, dialog");
  if (isTyping || isShortcut || event.repeat || !byId("controls").offsetParent || !isConnected()) return;
  if (event.key === "Enter" && !target.closest("button, summary, a")) {
    event.preventDefault();
    if (!release() && performance.now() - sentAt > AFTERMATH_MS) field("solve").focus();
  } else if (shown?.screen.is_lesson && /^\p{L}$/u.test(event.key)) {
    // A child types a word too slowly for its first letter to be told from a guess.
    field("solve").focus();
  } else if (shown && !shown.screen.obstacle && [...event.key].length === 1) {
    const { screen, round, readyAt } = shown;
    const board = { round, keys: screen.keys, mayGuess: performance.now() >= readyAt && !screen.has_picked };
    if (typeKey(event.key, board, { guess, word: startWord, hold })) event.preventDefault();
  } else if (/^\p{L}$/u.test(event.key) && performance.now() - sentAt > AFTERMATH_MS) {
    guess(event.key);
  }
});

/** @param {string} letter @returns {void} */
function hold(letter) {
  setText("guidance", `${letter.toUpperCase()}… keep typing to solve, or stop to guess it`);
}

/** @param {string} start @returns {void} */
function startWord(start) {
  [solveRound, isAutomatic] = [currentRound(), true];
  setText("guidance", "");
  field("solve").value = start;
  field("solve").focus();
  followTheWord();
}

/** Sends a word that was begun at the board once it is whole. A double s may yet stand for one ß.
 * @returns {void} */
function followTheWord() {
  if (!isAutomatic || !shown) return;
  const [word, { screen, round }] = [field("solve").value, shown];
  const letters = lettersOf(word);
  const mayBeSharpS = screen.keys.some((key) => key.letter === "ß") && /ss/i.test(word);
  const fits = couldStart(letters.join(""), { round, keys: screen.keys, mayGuess: true });
  const isWhole = letters.length === screen.letters && fits && !mayBeSharpS;
  if (isWhole) sendLine(`/solve ${word}`, solveRound);
  if (isWhole || !word) dropWord();
}

/** @returns {void} */
function dropWord() {
  [isAutomatic, sentAt] = [false, performance.now()];
  field("solve").value = "";
  field("solve").blur();
}

field("solve").addEventListener("input", followTheWord);
addEventListener("resize", fitTiles);

// A solve names the round in which it was begun.
field("solve").addEventListener("beforeinput", () => {
  if (!field("solve").value) solveRound = currentRound();
});
field("solve").addEventListener("keydown", (event) => {
  if (event.key === "Escape" && isAutomatic) dropWord();
  if (event.key === "Escape") field("solve").blur();
});
onSubmit("solve-form", "solve", (word) => {
  sendLine(`/solve ${word}`, solveRound);
  isAutomatic = false;
  field("solve").blur();
});

/** @param {PageState} screen @param {Round} round @returns {void} */
export function renderRound(screen, round) {
  shown = { screen, round, readyAt: performance.now() + screen.cooldown };
  if (isAutomatic && screen.view.phase !== "Playing") dropWord();
  setText("guidance", screen.guidance ?? "");
  const category = round.category ? `${round.category} · ` : "";
  rebuild("category", [category, screen.letters], () => [category, make("small", "", `${screen.letters} letters`)]);
  renderTiles(round, screen.spoken_board);
  setText("hint", round.hint ? `Hint: ${round.hint}` : "");
  setText("outcome", screen.outcome?.text ?? "");
  byId("outcome").className = screen.outcome?.tone ?? "";
  show("controls", screen.view.me.standing.status !== "Watching");
  const tries = screen.tries_left === null ? [] : [`Tries left: ${screen.tries_left}`];
  const obstacle = screen.obstacle && !screen.guidance && screen.view.phase === "Playing" ? [screen.obstacle] : [];
  setText("status", [`Your reward: ${screen.reward}`, ...tries, ...obstacle].join(" · "));
  rebuild("keys", screen.keys.map((key) => key.letter), () => screen.keys.map(({ letter }) => button(() => guess(letter))));
  screen.keys.forEach((key, index) => renderKey(byId("keys").children[index], key));
  renderCooldown(screen);
}

/** Tiles are kept from one update to the next, so that only a new letter turns.
 * @param {Round} round @param {string} spoken @returns {void} */
function renderTiles({ id, cells }, spoken) {
  const board = byId("board");
  rebuild("board", [id, cells.map((cell) => cell === "Space")], () => {
    const words = [make("span", "word")];
    for (const cell of cells) {
      if (cell === "Space") words.push(make("span", "word"));
      else words.at(-1)?.append(make("span", "tile"));
    }
    board.style.setProperty("--longest", String(Math.max(...words.map((word) => word.children.length))));
    board.style.setProperty("--cells", String(cells.length));
    return words;
  });
  const tiles = board.querySelectorAll(".tile");
  cells.filter((cell) => cell !== "Space").forEach((cell, index) => {
    const [kind, glyph] = describe(cell);
    tiles[index].className = `tile ${kind}`;
    tiles[index].textContent = glyph;
  });
  board.setAttribute("aria-label", `Board: ${spoken}`);
  requestAnimationFrame(fitTiles);
}

/** Only the browser knows into how many rows the words wrap. @returns {void} */
function fitTiles() {
  const board = byId("board");
  const height = innerHeight * Number(getComputedStyle(board).getPropertyValue("--share"));
  for (let percent = 100; percent > 0; percent -= 5) {
    board.style.setProperty("--fit", String(percent / 100));
    if (board.offsetHeight <= height) return;
  }
}

/** @param {Cell} cell @returns {[string, string]} */
function describe(cell) {
  if (typeof cell === "string") return ["hidden", ""];
  return "Letter" in cell ? ["letter", cell.Letter] : ["mark", cell.Mark];
}

/** @param {Element} element @param {Key} key @returns {void} */
function renderKey(element, { capital, hit, count }) {
  const [className, mark, said] = hit === null ? ["", "", ""] : hit ? ["good", "✓", ", in the word"] : ["bad", "✗", ", not in the word"];
  const label = capital + said + (count ? `, your guesses: ${count}` : "");
  if (element.getAttribute("aria-label") === label) return;
  element.className = className;
  element.setAttribute("aria-label", label);
  element.replaceChildren(capital, make("small", "", mark + (count || "")));
}

/** @param {PageState} screen @returns {void} */
function renderCooldown({ cooldown, obstacle }) {
  const keys = byId("keys");
  keys.classList.toggle("waiting", cooldown > 0 || obstacle !== null);
  if (cooldown === 0) cooling?.cancel();
  if (cooldown === 0 || cooling?.playState === "running") return;
  const easing = matchMedia("(prefers-reduced-motion: reduce)").matches ? "steps(1)" : "linear";
  cooling = byId("cooldown").children[0].animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { duration: cooldown, easing });
  cooling.onfinish = () => keys.classList.toggle("waiting", obstacle !== null);
}
