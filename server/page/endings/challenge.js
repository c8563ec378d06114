// A challenge: its link, and its table before and after the race.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { Challenge, ChallengeRow, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { inSeconds, money } from "../lib/format.js";
import { isHost, isWatching, secondsLeft } from "../model/queries.js";
import { openDialog, state } from "../model/state.js";
import { leave, startAgain } from "../net/seat.js";
import { send, sendHost } from "../net/socket.js";
import { face } from "../screens/faces.js";
import { isAddressLocal, linkTo } from "../screens/hosting/invitation.js";
import { modeSummary } from "../screens/hosting/rules.js";
import { button, copyButton } from "../screens/parts.js";
import { confetti } from "./confetti.js";

/** @param {View} view @returns {Child} */
export function challengeButton(view) {
  return state.server.has_challenges && !isWatching(view) && button(t.challengeAFriend(), () => send("Challenge"));
}

/** @param {string} code @returns {void} */
export function showChallengeLink(code) {
  const link = linkTo(code);
  openDialog(t.challengeAFriend(), () => [
    h("p", t.challengeAbout()),
    h("p.link", h("a", { id: "challenge-link", href: link, target: "_blank", rel: "noopener" }, link)),
    h("p", h("b", t.challengeCodeIs(code))),
    h("div.row",
      copyButton(t.copyLink(), link, { class: "primary" }),
      "share" in navigator && button(t.share(), () => void navigator.share({ url: link }).catch(() => {}))),
    isAddressLocal() && h("small", t.addressIsLocal()),
  ]);
}

/** @param {View} view @param {Challenge} challenge @returns {Node} */
export function challengeScreen(view, challenge) {
  const challenger = challenge.table.find((row) => row.is_challenger);
  const hasJustWon = view.phase === "Finished" && !challenge.awaits_store && challenge.table.some((row) => row.is_mine && row.rank === 1);
  const hasResult = !challenge.awaits_store && challenge.table.some((row) => row.is_mine && !row.is_challenger && row.rank !== null);
  const title = !challenger ? t.challengeIsGone() : challenger.is_mine ? t.yourChallenge() : t.challengesYou(challenger.name);
  return h("div.ending.narrow",
    h("section.stage.result", { "aria-labelledby": "verdict" },
      hasJustWon && confetti(),
      challenger && face({ id: 1, name: challenger.name }, { isGhost: !challenger.is_mine }),
      h("h2", { id: "verdict", tabindex: -1, "data-first": true }, (hasResult && standing(challenge)) || title),
      !hasResult && h("p", h("b", standing(challenge))),
      challenge.words_left > 0 && h("p", modeSummary(view))),
    actions(view, challenge),
    challengeTable(challenge));
}

/** How it stands for the reader. @param {Challenge} challenge @returns {Child} */
export function standing({ table, words, words_left, awaits_store }) {
  const [challenger, own] = [table.find((row) => row.is_challenger), table.find((row) => row.is_mine)];
  if (!challenger || challenger.is_mine) return null;
  if (awaits_store) return t.challengeWaitsForStore();
  if (own?.rank && challenger.rank) {
    return (own.rank < challenger.rank ? t.challengeWon : own.rank > challenger.rank ? t.challengeLost : t.challengeTied)(challenger.name);
  }
  if (words_left === words) return t.challengeToBeat(words, table[0].reward);
  return words_left > 0 ? t.challengeWordsLeft(words_left) : t.challengeWordsKnown();
}

/** @param {View} view @param {Challenge} challenge @returns {Node} */
function actions(view, { words_left, table }) {
  const seconds = secondsLeft(view);
  if (table.some((row) => row.is_mine && row.is_challenger)) {
    return h("div.row.actions",
      button(t.sendTheLink(), () => send("Challenge"), { class: "primary" }),
      button(t.playFreshWords(), () => sendHost("Start")),
      button(t.backToTheStart(), leave));
  }
  return h("div.row.actions",
    isHost(view) ? button(words_left > 0 ? t.start() : t.challengeBack(), () => sendHost("Start"), { class: "primary large" })
      : seconds !== null && h("p", t.nextMatchStartsIn(seconds)),
    !isHost(view) && button(t.moreGhosts(), () => send("Ghosts")),
    isHost(view) ? words_left === 0 && button(t.passItOn(), () => send("Challenge")) : challengeButton(view),
    button(t.backToTheStart(), leave));
}

/** @param {Challenge} challenge @returns {Child} */
export function challengeTable({ table }) {
  return table.length > 0 && h("div.card", h("table.ranking",
    h("thead", h("tr", [t.rank(), t.player(), t.timeTaken(), t.reward()].map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", table.map(tableRow))));
}

/** @param {ChallengeRow} row @returns {Node} */
function tableRow({ rank, name, reward, time, is_mine, reply }) {
  return h("tr", { class: is_mine && "mine" },
    h("td", rank),
    h("th", { scope: "row" },
      h("span.person", h("bdi", name), is_mine && [" ", t.thatIsYou()]),
      rank === null && h("small", " ", t.challengeRowUnfinished()),
      reply && [" ", button(is_mine ? t.seeYourAnswer() : t.takeTheAnswer(), () => startAgain({ Code: reply }), { class: "small" })]),
    h("td.time", time > 0 && t.inSeconds(inSeconds(time))),
    h("td", h("b", money(reward))));
}
