// The feed of what has happened, and the chat.

/** @import { Child, Node } from "../lib/dom.js" */
/** @import { FeedLine, View } from "../model/types.js" */
import { t } from "../lib/catalogue.js";
import { filled, h } from "../lib/dom.js";
import { state } from "../model/state.js";
import { send } from "../net/socket.js";
import { openLive } from "./menu.js";
import { form, icon } from "./parts.js";

/** @returns {void} */
export function openChat() {
  openLive(t.chat(), chat);
}

/** @param {FeedLine} line @returns {Node} */
export function feedLine({ id, tone, name, text }) {
  const who = h("b", h("bdi", name));
  return h("p.line", { key: id, class: tone }, tone === "chat" ? [who, ": ", h("bdi", text)] : filled(text, who));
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

/** @param {View} view @returns {Child} */
export function chat(view) {
  const say = (/** @type {Record<string, string>} */ { text, team }) => {
    send({ Chat: { text, to_team: Boolean(team) } });
    // The choice of who hears it stays.
    document.querySelectorAll("input[name=text]").forEach((input) => Object.assign(input, { value: "" }));
    return false;
  };
  return h("div.chat",
    h("div.feed", { role: "group", "aria-label": t.movesAndChat(), tabindex: 0, drawn: follow }, state.feed.map(feedLine)),
    view.room.chat && view.room.kind !== "Solo" && form("stack", say,
      h("div.row", h("input", { name: "text", maxlength: 200, "aria-label": t.chatMessage(), placeholder: t.saySomething(), autocomplete: "off", required: true, "data-first": Boolean(state.dialog) }),
        h("button.round", { "aria-label": t.send() }, icon("send"))),
      view.own.team !== null && h("label.check", h("input", { type: "checkbox", name: "team" }), t.onlyToMyTeam())));
}
