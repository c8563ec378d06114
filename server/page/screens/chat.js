// The feed of what has happened, and the chat.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { FeedLine, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { filled, h } from "../lib/dom.js";
import { isWatching } from "../model/queries.js";
import { state } from "../model/state.js";
import { setVisit } from "../net/seat.js";
import { send } from "../net/socket.js";
import { openLive } from "./menu.js";
import { form, icon } from "./parts.js";

/** @returns {void} */
export function openChat() {
  openLive(t.chat(), chat);
}

/** @param {FeedLine} line @returns {Node} */
export function feedLine({ id, tone, name, text, isMine }) {
  const who = h("b", h("bdi", name));
  return h(isMine ? "p.line.mine" : "p.line", { key: id, class: tone }, tone === "chat" ? [who, ": ", h("bdi", text)] : filled(text, who));
}

/** @param {HTMLElement} feed @returns {void} */
function follow(feed) {
  if (!feed.offsetParent) return;
  state.unreadChat = 0;
  const last = String(state.feed.at(-1)?.id);
  const isReadingBack = feed.dataset.last && feed.scrollHeight - feed.scrollTop - feed.clientHeight > 200;
  if (feed.dataset.last !== last && !isReadingBack) feed.scrollTop = feed.scrollHeight;
  feed.dataset.last = last;
}

/** @param {Element} input @returns {void} */
function showDraft(input) {
  if (input instanceof HTMLInputElement && input.value !== state.chatDraft) input.value = state.chatDraft;
}

/** @param {View} view @returns {Child} */
export function chat(view) {
  const hasTeam = view.own.team !== null && !isWatching(view);
  const isForTeam = () => hasTeam && Boolean(state.visit?.toTeam);
  const say = () => {
    const text = state.chatDraft.trim();
    if (text && send({ Chat: { text, to_team: isForTeam() } }, { undo: () => (state.chatDraft ||= text) })) state.chatDraft = "";
    document.querySelectorAll("input[name=text]").forEach(showDraft);
    return false;
  };
  const choice = {
    type: "checkbox",
    onchange: (/** @type {any} */ event) => state.visit && setVisit({ ...state.visit, toTeam: event.target.checked }),
    drawn: (/** @type {HTMLInputElement} */ box) => (box.checked = isForTeam()),
  };
  const typing = { oninput: (/** @type {any} */ event) => (state.chatDraft = event.target.value), drawn: showDraft };
  return h("div.chat",
    h("div.feed", { role: "group", "aria-label": t.movesAndChat(), tabindex: 0, drawn: follow }, state.feed.map(feedLine)),
    view.room.chat && view.room.kind !== "Solo" && form("stack", say,
      h("div.row", h("input", { name: "text", maxlength: 200, "aria-label": t.chatMessage(), placeholder: isForTeam() ? t.sayToTeam() : t.saySomething(), ...typing, autocomplete: "off", required: true, "data-first": Boolean(state.dialog) }),
        h("button.round", { "aria-label": t.send() }, icon("send"))),
      hasTeam && h("label.check", h("input", choice), t.onlyToMyTeam())));
}
