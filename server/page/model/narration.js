// A short sentence for each thing that happens in a room.

/** @import { FeedLine, Game, Message, News, Played, Room, Wedge, Who } from "./types.js" */
import { capital, money, signedMoney } from "../lib/format.js";
import { readPlayed } from "./apply.js";
import { isLesson, isMe, isRanked, roundName } from "./queries.js";

/** @typedef {Omit<FeedLine, "id"> | null} Line */

/** @type {Record<string, string>} */
const NOTICES = {
  Joined: "joined",
  Watching: "is watching",
  Dropped: "lost the connection",
  Returned: "is back",
  Quit: "left",
  Kicked: "was removed by the host",
  ChoseNextWord: "chose the next word, and sits that round out",
};

/** `game` is as it stood before the message. @param {Game} game @param {Message} message @returns {Line} */
export function narrate(game, [name, content]) {
  switch (name) {
    case "Played": return ofMove(game, readPlayed(content));
    case "RoundStarted": return { tone: "info", text: roundName(game, content.number) };
    case "RoundEnded": return { tone: "info", text: `The word was ${content.word}` };
    case "Hint": return { tone: "info", text: `Hint: ${content}` };
    case "FreeLetter": return { tone: "info", text: `Free letter: ${capital(content.letter)}` };
    case "Notice": return { tone: "info", name: content.about, text: NOTICES[content.notice] };
    case "Chat": return { tone: "chat", name: content.from, text: content.text };
    case "Room": return ofRoom(game.view.room, content);
    case "news": return ofNews(game, content);
    default: return null;
  }
}

/** @param {Wedge} wedge @returns {string} */
export function wedgeName(wedge) {
  if (typeof wedge === "object") return money(wedge.amount);
  return wedge === "bankrupt" ? "Bankrupt" : "Lose a turn";
}

/** @param {Game} game @param {Who} who @param {FeedLine["tone"]} tone @param {string} text @returns {Line} */
function deed(game, who, tone, text) {
  return { tone, name: isMe(game, who) ? "You" : who.name, text };
}

/** @param {Game} game @param {Played} played @returns {Line} */
function ofMove(game, { who, kind, letter, revealed, change }) {
  const [shown, paid] = [capital(letter ?? ""), change && isRanked(game) ? ` ${signedMoney(change)}` : ""];
  if (kind === "Hit") return deed(game, who, "good", `found ${revealed.length > 1 ? `${revealed.length} × ` : ""}${shown}${paid}`);
  if (kind === "Miss") return deed(game, who, "bad", `missed with ${shown}${paid}`);
  if (kind === "Solve") return deed(game, who, "good", `${isLesson(game) ? "spelt" : "solved"} it${paid}`);
  if (kind === "WrongSolve") return deed(game, who, "bad", `tried a wrong ${isLesson(game) ? "spelling" : "word"}${paid}`);
  return deed(game, who, "info", `repeated ${shown}`);
}

/** @param {Room} old @param {Room} room @returns {Line} */
function ofRoom(old, room) {
  if (room.host && old.host?.id !== room.host.id) return { tone: "info", name: room.host.name, text: "is now the host" };
  if (old.paused !== room.paused) return { tone: "info", text: room.paused ? "The host paused the game" : "The game goes on" };
  if (old.locked !== room.locked) return { tone: "info", text: `The room is ${room.locked ? "locked" : "unlocked"}` };
  return old.words === room.words ? null : { tone: "info", text: `Words: ${room.words}` };
}

/** @param {Game} game @param {News} news @returns {Line} */
function ofNews(game, news) {
  switch (news.what) {
    case "spun": return deed(game, news.who, typeof news.wedge === "object" ? "info" : "bad", `spun ${wedgeName(news.wedge)}`);
    case "pot": return deed(game, news.who, "info", `${news.change < 0 ? "paid" : "earned"} ${money(Math.abs(news.change))}`);
    case "turn_missed": return deed(game, news.who, "bad", "ran out of time");
    case "choice_missed": return deed(game, news.who, "bad", "chose no word in time");
    case "setter_paid": return deed(game, news.who, "good", `earned ${money(news.change)} for the word`);
    case "waiting": return deed(game, news.who, "info", "waits to be let in");
    case "announcement": return { tone: "good", text: `From the server: ${news.text}` };
    case "consoled": return { tone: "good", text: `Nobody solved it, so you get ${money(news.change)}` };
    case "only_vowels": return { tone: "info", text: "Only vowels are left, and they are free" };
    case "on_team": return { tone: "info", text: `You are on team ${news.team}` };
    case "tried": {
      const tried = news.letter ? `${news.is_right ? "found" : "missed with"} ${capital(news.letter)}` : "tried a wrong word";
      return deed(game, news.who, news.is_right ? "good" : "bad", news.has_finished ? "solved it" : tried);
    }
    default: return null;
  }
}
