// Takes each message from the server to the part of the page that it is for.

/** @import { Message, News } from "../model/types.js" */
import { withoutCommands } from "../lib/format.js";
import { prefersStillness } from "../lib/motion.js";
import { saveSpreadsheet } from "../lib/sharing.js";
import { play } from "../lib/sound.js";
import { forgetKey, keepKey } from "../model/keyring.js";
import { react } from "../model/reactions.js";
import { LONG_TOAST_MS, currentGame, forgetRoom, redraw, state, toast } from "../model/state.js";
import { showLeaders, showRecord } from "../screens/records.js";
import { askForMarks, showMarks } from "./marks.js";
import { seated, showEntrance, turnedAway } from "./seat.js";

/** As long as the wheel's animation in wheel.css. */
const SPIN_MS = 2000;
/** The screen has said these already, or they come of a key that was a moment late. */
const SILENT_REFUSALS = ["OldRound", "NoRound", "Finished"];

/** The server decides a spin at once. What follows from it waits until the wheel has stopped.
 * @type {Message[]} */
const held = [];
let spinTimer = 0;

/** @param {Message} message @returns {void} */
export function receive(message) {
  const [name, content] = message;
  const isSpin = name === "news" && content.what === "spun";
  if (isSpin || name === "details" || name === "Closed") stopWheel();
  if (isSpin && !prefersStillness() && !document.hidden) {
    state.spinningTo = content.position;
    spinTimer = setTimeout(stopWheel, SPIN_MS);
    play("spin");
  }
  if (state.spinningTo === null) handle(message);
  else held.push(message);
  redraw();
}

/** @returns {void} */
function stopWheel() {
  clearTimeout(spinTimer);
  state.spinningTo = null;
  held.splice(0).forEach(handle);
  redraw();
}

/** @param {Message} message @returns {void} */
function handle(message) {
  const [name, content] = message;
  if (name === "Welcome" && content.view.round?.id !== state.game.view?.round?.id) {
    Object.assign(state, { finders: new Map(), moves: new Map(), ending: "" });
  }
  if (state.visit) react(message);
  const game = currentGame();
  if (game?.details.own.teacher_key && name === "own") keepKey(game.details.own.teacher_key, "Lesson");
  switch (name) {
    case "Welcome":
      Object.assign(state, { server: content.server, clockOffset: content.now - performance.now() });
      return void (game && seated(game, content.token));
    case "Refused": return refused(...content);
    case "Closed": return closed(...content);
    // The pause keeps a page from reloading without end while servers of two versions answer.
    case "Reload": return void setTimeout(() => location.reload(), 500 + 1500 * Math.random());
    case "Rooms": return void (state.rooms = content);
    case "Top": return showLeaders(content);
    case "Stats": return showRecord(content);
    case "Qr": return void state.qrCodes.set(...content);
    case "Spreadsheet": return saveSpreadsheet(content, `wordrace results ${new Date().toISOString().slice(0, 10)}`);
    case "Marks": return void (state.marks &&= { key: state.marks.key, grid: content[0], csv: content[1] });
    case "list_rows": return void (state.list && (state.list.rows = content));
    case "Preview": return void (state.list && Object.assign(state.list, { preview: content, isBusy: false }));
    case "news": return onNews(content);
  }
}

/** @param {string} kind @param {string} sentence @returns {void} */
function refused(kind, sentence) {
  if (state.marks && !state.marks.grid && (kind === "Exposed" || sentence.includes("key"))) state.marks.error = sentence;
  else if (turnedAway(kind, sentence)) return;
  else if (state.list?.isBusy) Object.assign(state.list, { isBusy: false, preview: undefined, error: sentence });
  else if (!SILENT_REFUSALS.includes(kind)) toast(withoutCommands(sentence), "bad");
}

/** After a fault or a shutdown the socket comes back by itself, and asks for the seat again.
 * @param {string} kind @param {string} sentence @returns {void} */
function closed(kind, sentence) {
  if (!state.visit) return;
  if (kind === "Replaced") {
    forgetRoom();
    state.isElsewhere = true;
  } else if (kind === "Fault" && state.game.details?.stage.lesson?.homework) toast(sentence, "bad");
  else if (kind !== "Fault" && kind !== "Shutdown") showEntrance(sentence);
}

/** @param {News} news @returns {void} */
function onNews(news) {
  if (news.what === "announcement") toast(news.text, "info", LONG_TOAST_MS);
  else if (news.what === "removed") showEntrance(news.text);
  else if (news.what === "reported") toast(`Your report of ${news.name} has gone to the server's operator.`, "good");
  else if (news.what === "assigned") {
    state.assigned = news;
    keepKey(news.key, `Homework ${news.code}`);
  } else if (news.what === "homework_changed" && news.change === "delete") {
    forgetKey(state.marks?.key ?? "");
    showMarks(null);
    toast("It is deleted, with its marks.");
  } else if (news.what === "homework_changed") askForMarks();
}
