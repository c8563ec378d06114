// The feed of what has happened, and the chat.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { FeedLine, Game } from "../model/types.js" */
import { h } from "../lib/dom.js";
import { state } from "../model/state.js";
import { send, sendExtra } from "../net/socket.js";
import { openLive } from "./menu.js";
import { form, icon } from "./parts.js";

/** @returns {void} */
export function openChat() {
  openLive("Chat", chat);
}

/** @param {FeedLine} line @returns {Node} */
export function feedLine({ id, tone, name, text }) {
  return h("p.line", { key: id, class: tone }, name && [h("b", h("bdi", name)), tone === "chat" ? ": " : " "], h("bdi", text));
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

/** @param {Game} game @returns {Child} */
export function chat({ view, details }) {
  const say = (/** @type {Record<string, string>} */ { text, team }) => {
    if (team) sendExtra("team_chat", { text });
    else send({ Chat: text });
    // The choice of who hears it stays.
    document.querySelectorAll("input[name=text]").forEach((input) => Object.assign(input, { value: "" }));
    return false;
  };
  return h("div.chat",
    h("div.feed", { role: "group", "aria-label": "Moves and chat", tabindex: 0, drawn: follow }, state.feed.map(feedLine)),
    view.room.chat && view.room.kind !== "Solo" && form("stack", say,
      h("div.row", h("input", { name: "text", maxlength: 200, "aria-label": "Chat message", placeholder: "Say something", autocomplete: "off", required: true, "data-first": Boolean(state.dialog) }),
        h("button.round", { "aria-label": "Send" }, icon("send"))),
      details.own.team !== null && h("label.check", h("input", { type: "checkbox", name: "team" }), "Only to my team")));
}
