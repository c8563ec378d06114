// The scoreboard and the podium.

/** @import { Score, PageState } from "./types.js" */
import { button, make, rebuild, setText } from "./dom.js";

const PLACES = ["1st", "2nd", "3rd"];

/** @param {PageState} screen @param {(name: string) => void} choosePlayer @returns {void} */
export function renderScores(screen, choosePlayer) {
  const { view, results } = screen;
  const inLobby = view.phase === "Lobby" || screen.is_lesson;
  const title = results && !inLobby ? (results.verdict ? "Final results" : "Round results") : inLobby ? "Players" : "Scores";
  setText("scores-title", results?.unsaved ? `${title} (not saved)` : title);
  const extra = results ? ["Round"] : screen.own_boards ? ["Found"] : [];
  const columns = inLobby ? ["", "Name"] : ["#", "Name", "Reward", ...extra, "Guesses"];
  rebuild("score-columns", columns, () => columns.map((column) => make("th", "", column)));

  /** @param {Score} score @returns {HTMLElement} */
  const row = ({ rank, standing, reward, gain, is_mine }) => {
    const remark = { Away: " (away)", Left: " (left)" }[/** @type {string} */ (standing.status)] ?? "";
    const name = button(() => choosePlayer(standing.who.name), make("bdi", "", standing.who.name), remark);
    name.id = `player-${standing.who.id}`;
    const progress = Object.assign(make("progress", ""), { max: screen.letters, value: standing.found });
    /** @type {Record<string, Node | string>} */
    const cells = {
      "": "•",
      "#": String(rank),
      Name: is_mine ? make("bdi", "", standing.who.name) : name,
      Reward: reward,
      Round: make("span", gain.startsWith("-") ? "bad" : "good", gain),
      Found: standing.solved ? make("span", "good", "done") : progress,
      Guesses: String(standing.guesses),
    };
    return make("tr", is_mine ? "mine" : "", ...columns.map((column) => make("td", "", cells[column])));
  };
  const scores = (inLobby ? null : results?.scores) ?? screen.scores;
  rebuild("scores", [scores, columns, screen.letters], () => scores.map(row));
  const { players, watchers } = view.standings;
  setText("headcount", `${players} playing${watchers ? `, ${watchers} watching` : ""}`);
}

/** @param {Score[]} scores @param {string} verdict @param {string} word @returns {void} */
export function renderPodium(scores, verdict, word) {
  setText("last-word", `The last word was ${word}`);
  setText("verdict", verdict);
  const best = scores.filter((score) => score.standing.status !== "Left").slice(0, PLACES.length);
  rebuild("steps", best, () => best.map(({ rank, standing, reward }) => {
    const step = make("div", `rank-${rank}`, make("span", "", PLACES[rank - 1]), make("span", "", reward));
    return make("li", "", make("bdi", "", standing.who.name), step);
  }));
}
