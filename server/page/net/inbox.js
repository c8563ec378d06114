// Takes each message from the server to the part of the page that it is for.

/** @import { Message, News } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { localDate } from "../lib/format.js";
import { prefersStillness } from "../lib/motion.js";
import { saveFile } from "../lib/sharing.js";
import { play } from "../lib/sound.js";
import { keepKey } from "../model/keyring.js";
import { takeTable } from "../model/list.js";
import { react } from "../model/reactions.js";
import { LONG_TOAST_MS, forgetRoom, redraw, state, toast } from "../model/state.js";
import { loadEndings } from "../screens/later.js";
import { listWasRead, listWasRefused } from "./lists.js";
import { settleLostRequests } from "./requests.js";
import { seated, showEntrance, turnedAway } from "./seat.js";

/** As long as the wheel's animation in wheel.css. */
const SPIN_MS = 2000;
/** The screen has said these already. */
const SILENT_REFUSALS = ["NoRound", "Finished"];

/** The server decides a spin at once. What follows from it waits until the wheel has stopped.
 * @type {Message[]} */
const held = [];
let spinTimer = 0;

/** @param {Message} message @returns {void} */
export function receive(message) {
  const [name, content] = message;
  const isSpin = name === "News" && content.what === "spun";
  if (isSpin || name === "Welcome" || name === "Closed") stopWheel();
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
  if (name === "Welcome") {
    // What was missed meanwhile may have made these untrue.
    Object.assign(state, { moves: new Map(), mishap: null, firstLineOfRound: (state.feed.at(-1)?.id ?? -1) + 1 });
    if (content[0].view.round?.id !== state.view?.round?.id) Object.assign(state, { finders: new Map(), ending: null, leftPodium: false });
  }
  if (state.visit) react(message);
  const view = state.view;
  if (view?.own.teacher_key && name === "Own") keepKey(view.own.teacher_key, t.lesson());
  switch (name) {
    case "Welcome":
      Object.assign(state, { server: content[0].server, clockOffset: content[0].now - performance.now(), rules: content[1] });
      settleLostRequests(state.visit?.token === content[0].token ? view : null);
      return void (view && seated(view, content[0].token));
    case "Room": return void (state.rules = content[1]);
    case "Refused": return refused(...content);
    case "Closed": return closed(...content);
    case "Rooms": return void (state.rooms = content);
    case "Top": return withEndings(({ showLeaders }) => showLeaders(content));
    case "Stats": return withEndings(({ showRecord }) => showRecord(content));
    case "Qr": return void state.qrCodes.set(...content);
    case "Spreadsheet": return saveFile(new Blob([content], { type: "text/csv" }), `${t.resultsFileName(localDate())}.csv`);
    case "ListTable": return void (state.list?.isBusy && takeTable(state.list, ...content));
    case "Preview": return void (state.list?.isBusy && listWasRead(state.list, content));
    case "News": return onNews(content);
  }
}

/** @param {string} kind @param {string} sentence @returns {void} */
function refused(kind, sentence) {
  if (turnedAway(kind, sentence)) return;
  if (!(state.list && listWasRefused(state.list, kind, sentence)) && !SILENT_REFUSALS.includes(kind)) toast(sentence, "bad");
}

/** After a fault or a shutdown the socket comes back by itself, and asks for the seat again.
 * @param {string} kind @param {string} sentence @returns {void} */
function closed(kind, sentence) {
  if (!state.visit) return;
  if (kind === "Replaced") {
    forgetRoom();
    state.isElsewhere = true;
  } else if (kind === "Fault") {
    // A refusal that came just before it says more.
    if ((state.view?.stage.lesson?.homework || state.view?.stage.daily) && state.toast?.tone !== "bad") toast(sentence, "bad");
  } else if (kind !== "Shutdown") showEntrance(sentence, kind === "Kicked");
}

/** @param {News} news @returns {void} */
function onNews(news) {
  if (news.what === "announcement") toast(news.text, "info", LONG_TOAST_MS);
  else if (news.what === "challenge") withEndings(({ showChallengeLink }) => showChallengeLink(news.code));
  else if (news.what === "company_leaves") toast(t.companyLeaves(), "good");
  else if (news.what === "no_ghosts") toast(t.noGhosts());
  else if (news.what === "run_went_on") toast(t.challengeWentOn());
  else if (news.what === "reported") toast(t.reportSent(news.name), "good");
  else if (news.what === "assigned") {
    state.assigned = news;
    keepKey(news.key, t.homeworkCalled(news.code));
  }
}

/** For a dialog whose code may not have been loaded yet.
 * @param {(screens: Awaited<ReturnType<typeof loadEndings>>) => void} open @returns {void} */
function withEndings(open) {
  void loadEndings().then(open).then(redraw);
}
