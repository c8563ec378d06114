// A lesson as the teacher sees it, and may project it: who is on which word, and never an answer.

/** @import { Node } from "../../lib/dom.js" */
/** @import { Pupil, View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { h } from "../../lib/dom.js";
import { roundName } from "../../model/queries.js";
import { roomTime } from "../../model/state.js";
import { sendHost } from "../../net/socket.js";
import { face, numberOf } from "../faces.js";
import { smallInvitation } from "../hosting/invitation.js";
import { askToEnd, openPlayer } from "../menu.js";
import { button } from "../parts.js";
import { clock } from "../play/clock.js";

/** @param {Pupil} pupil @returns {boolean} */
function isStuck({ stuck_at, is_away }) {
  return !is_away && stuck_at !== null && stuck_at <= roomTime();
}

/** @param {View} view @returns {Node} */
export function classView(view) {
  const { room, round, phase, class: { pupils } } = view;
  const together = phase === "Playing" || phase === "Break" ? round : null;
  const [done, stuck] = [pupils.filter((pupil) => pupil.is_done).length, pupils.filter(isStuck).length];
  return h("div.class-view",
    h("div.summary",
      h("section.stage", { "aria-label": t.theClass() },
        together && [h("div.topic", h("p", roundName(view, together.number)), clock(view)), h("p.hint.clue", together.hint ?? together.category)],
        h("h2", t.doneCount(done, pupils.length), stuck > 0 && h("span.stuck-count", " ", t.stuckCount(stuck))),
        h("div.row.wrapping", button(room.paused ? t.goOn() : t.pause(), () => sendHost({ Pause: !room.paused })),
          together && button(t.nextWord(), () => sendHost("Skip")), button(t.endTheLesson(), () => askToEnd(view)))),
      smallInvitation(view)),
    h("ul.pupils", { class: pupils.length > 12 && "many" }, pupils.map((pupil) => card(view, pupil))));
}

/** @param {View} view @param {Pupil} pupil @returns {Node} */
function card(view, pupil) {
  const { name, word, is_done, is_away } = pupil;
  const who = view.standings.rows.find((row) => row.who.name === name)?.who ?? { id: numberOf(name), name };
  const [kind, note] = is_done ? ["done", t.pupilIsDone()] : is_away ? ["away", t.away()] : isStuck(pupil) ? ["stuck", t.stuckOn(word)] : ["", roundName(view, word)];
  return h("li", { key: name }, h("button.pupil", { type: "button", class: kind, onclick: () => openPlayer(name) },
    face(who, { mood: is_done ? "good" : undefined }), h("b", h("bdi", name)), " ", h("small", note),
    h("span.progress", { vars: { done: Math.min(1, (word - Number(!is_done)) / view.room.rules.rounds) } })));
}
