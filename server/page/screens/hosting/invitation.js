// How others get in: the code, the link and its QR code.

/** @import { Child, Node } from "../../lib/dom.js" */
/** @import { Game } from "../../model/types.js" */
import { h } from "../../lib/dom.js";
import { roomCode } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { pageAddress } from "../../net/seat.js";
import { sendRaw } from "../../net/socket.js";
import { button, copyButton } from "../parts.js";

/** Scanners want a light rim, in modules. */
const QUIET_ZONE = 3;

/** @param {string} code @returns {string} */
export function linkTo(code) {
  return `${pageAddress()}?code=${code}`;
}

/** @param {string} link @returns {Node} */
export function qrCode(link) {
  const rows = state.qrCodes.get(link) ?? [];
  const modules = rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`));
  const size = rows.length + 2 * QUIET_ZONE;
  const created = () => state.qrCodes.has(link) || sendRaw(`qr ${link}`);
  return h("svg.qr", { key: link + state.link, role: "img", "aria-label": "QR code of the link", viewBox: `-${QUIET_ZONE} -${QUIET_ZONE} ${size} ${size}`, created },
    h("path", { d: modules.join("") }));
}

/** @returns {string} */
function shortAddress() {
  return pageAddress().replace(/^https?:\/\/|\/$/g, "");
}

/** @param {string} code @returns {Node} */
export function codeTiles(code) {
  return h("p.code-tiles", { role: "img", "aria-label": `Code ${[...code].join(" ")}` }, [...code].map((symbol) => h("span", symbol)));
}

/** @param {Game} game @param {string} code @returns {Child} */
function sshLine(game, code) {
  const port = game.details.ssh_port;
  if (!port) return null;
  const host = new URL(pageAddress()).hostname.replace(/^\[|\]$/g, "");
  return h("small", "Or in a terminal: ", h("code", { id: "ssh-line" }, `ssh -t ${port === 22 ? "" : `-p ${port} `}NAME@${host} ${code}`));
}

/** @param {Game} game @returns {Child} */
export function invitation(game) {
  const code = roomCode(game);
  if (!code) return null;
  const [link, isLocal] = [linkTo(code), /^(localhost|127\.|\[::1\])/.test(shortAddress())];
  return h("div.stage.invitation",
    h("div.stack", h("p", "Join at ", h("a", { id: "invitation-link", href: link, target: "_blank", rel: "noopener" }, shortAddress()), " with"),
      codeTiles(code),
      h("div.row", copyButton("Copy link", link), "share" in navigator && button("Share", () => void navigator.share({ url: link }).catch(() => {}))),
      sshLine(game, code),
      isLocal && h("small", "This address works on this computer only.")),
    qrCode(link));
}

/** For latecomers, beside a game that is projected. @param {Game} game @returns {Child} */
export function smallInvitation(game) {
  const code = roomCode(game);
  return code && !game.view.room.locked && h("div.card.small-invitation", qrCode(linkTo(code)), h("p", h("small", shortAddress()), " ", h("b.code", code)));
}
