// A lesson as the teacher sees it, and may project it: who is on which word, and never an answer.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Game, Pupil } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { roundName } from "../../model/queries.js";
import { roomTime } from "../../model/state.js";
import { sendHost } from "../../net/socket.js";
import { face, numberOf } from "../faces.js";
import { smallInvitation } from "../hosting/invitation.js";
import { openPlayer } from "../menu.js";
import { button, confirmFirst } from "../parts.js";
import { clock } from "../play/clock.js";

/** @param {Pupil} pupil @returns {boolean} */
function isStuck({ stuck_at, is_away }) {
  return !is_away && stuck_at !== null && stuck_at <= roomTime();
}

/** @param {Game} game @returns {Node} */
export function classView(game) {
  const { view: { room, round, phase }, details: { class: { pupils } } } = game;
  const together = phase === "Playing" || phase === "Break" ? round : null;
  const [done, stuck] = [pupils.filter((pupil) => pupil.is_done).length, pupils.filter(isStuck).length];
  const end = () => confirmFirst("End the lesson?", "Pupils who are still working stop where they are. Their marks are kept.", "End it", () => sendHost("End"));
  return h("div.class-view",
    h("div.summary",
      h("section.stage", { "aria-label": "The class" },
        together && [h("div.topic", h("p", roundName(game, together.number)), clock(game)), h("p.hint.clue", together.hint ?? together.category)],
        h("h2", `${done} of ${pupils.length} done`, stuck > 0 && h("span.stuck-count", ` ${stuck} stuck`)),
        h("div.row.wrapping", button(room.paused ? "Go on" : "Pause", () => sendHost({ Pause: !room.paused })),
          together && button("Next word", () => sendHost("Skip")), button("End the lesson", end))),
      smallInvitation(game)),
    h("ul.pupils", { class: pupils.length > 12 && "many" }, pupils.map((pupil) => card(game, pupil))));
}

/** @param {Game} game @param {Pupil} pupil @returns {Node} */
function card(game, pupil) {
  const { name, word, is_done, is_away } = pupil;
  const who = game.view.standings.rows.find((row) => row.who.name === name)?.who ?? { id: numberOf(name), name };
  const [kind, note] = is_done ? ["done", "Done ✓"] : is_away ? ["away", "Away"] : isStuck(pupil) ? ["stuck", `Stuck on ${word}`] : ["", roundName(game, word)];
  return h("li", { key: name }, h("button.pupil", { type: "button", class: kind, onclick: () => openPlayer(name) },
    face(who, { mood: is_done ? "good" : undefined }), h("b", h("bdi", name)), " ", h("small", note),
    h("span.progress", { vars: { done: Math.min(1, (word - Number(!is_done)) / game.view.room.settings.rounds) } })));
}
