// How others get in: the code, the link and its QR code.

/** @import { Child, Node, Props } from "../../lib/dom.js" */
/** @import { View } from "../../model/types.js" */
import { t } from "../../lib/catalogue.js";
import { SLOT, filled, h } from "../../lib/dom.js";
import { invitationCode } from "../../model/queries.js";
import { state } from "../../model/state.js";
import { grouped, isClassCode } from "../../net/codes.js";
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
  const created = () => state.qrCodes.has(link) || sendRaw(`qr ${link}`);
  return qrPicture(state.qrCodes.get(link) ?? [], { key: link + (state.qrCodes.has(link) ? "" : state.link), created });
}

/** @param {string[]} rows with # for a dark module @param {Props} props @returns {Node} */
export function qrPicture(rows, props = {}) {
  const modules = rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`));
  const size = rows.length + 2 * QUIET_ZONE;
  return h("svg.qr", { role: "img", "aria-label": t.qrCode(), viewBox: `-${QUIET_ZONE} -${QUIET_ZONE} ${size} ${size}`, ...props },
    h("path", { d: modules.join("") }));
}

/** @returns {string} */
export function shortAddress() {
  return pageAddress().replace(/^https?:\/\/|\/$/g, "");
}

/** Whether no other device can open it. @returns {boolean} */
export function isAddressLocal() {
  return /^(localhost|127\.|\[::1\])/.test(shortAddress());
}

/** @param {string} code @returns {Node} */
export function codeTiles(code) {
  return h("p.code-tiles", { class: isClassCode(code) && "long", role: "img", "aria-label": t.spokenCode([...code].join(" ")) }, [...code].map((symbol) => h("span", symbol)));
}

/** @param {string} code @returns {Child} */
function sshLine(code) {
  const port = state.server.ssh_port;
  if (!port || isClassCode(code)) return null;
  const host = new URL(pageAddress()).hostname.replace(/^\[|\]$/g, "");
  return h("small", filled(t.inATerminal(SLOT), h("code", { id: "ssh-line" }, `ssh -t ${port === 22 ? "" : `-p ${port} `}${t.ownName()}@${host} ${code}`)));
}

/** @param {View} view @returns {Child} */
export function invitation(view) {
  const code = invitationCode(view);
  if (!code) return null;
  const link = linkTo(code);
  return h("div.stage.invitation",
    h("div.stack", h("p", filled(t.joinAt(SLOT), h("a", { id: "invitation-link", href: link, target: "_blank", rel: "noopener" }, shortAddress()))),
      codeTiles(code),
      h("div.row", copyButton(t.copyLink(), link), "share" in navigator && button(t.share(), () => void navigator.share({ url: link }).catch(() => {}))),
      sshLine(code),
      isAddressLocal() && h("small", t.addressIsLocal())),
    qrCode(link));
}

/** For latecomers, beside a game that is projected. @param {View} view @returns {Child} */
export function smallInvitation(view) {
  const code = invitationCode(view);
  return code && !view.room.locked && h("div.card.small-invitation", qrCode(linkTo(code)), h("p", h("small", shortAddress()), " ", h("b.code", grouped(code))));
}
