// What follows a game. Nobody needs it to begin one, so it is loaded once she has a seat.

export { challengeScreen, showChallengeLink } from "./challenge.js";
export { dailyResult } from "./daily.js";
export { podium } from "./podium.js";
export { showLeaders, showRecord } from "./records.js";
