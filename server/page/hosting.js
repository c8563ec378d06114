// The lobby, and the host's controls. Each control sends a line that could also be typed.

/** @import { Preview, Rule, PageState, SeatInfo } from "./types.js" */
import { sendLine, sendList } from "./connection.js";
import { byId, field, make, onSubmit, rebuild, setText, show, toast } from "./dom.js";

const MAX_LIST_BYTES = 256 * 1024;
/** Scanners want a light rim, in modules. */
const QUIET_ZONE = 4;

/** @param {Blob | undefined} list @returns {void} */
function upload(list) {
  if (!list) return;
  if (list.size > MAX_LIST_BYTES) return toast("That list is too large: at most 256 KiB fit.");
  field("list-column").value = "";
  field("list-header").value = field("list-language").value = "auto";
  renderPreview(null);
  show("list-options", true);
  sendList(list).catch(() => toast("That file cannot be read."));
}

field("list-file").addEventListener("change", () => upload(field("list-file").files?.[0]));
// So that a file that has been mended can be chosen again.
field("list-file").addEventListener("click", () => (field("list-file").value = ""));
byId("list-preview").addEventListener("click", () => upload(new Blob([field("list-text").value])));
// The class may be looking at this screen.
byId("list-use").addEventListener("click", () => byId("own-words").removeAttribute("open"));
for (const option of ["column", "header", "language"]) {
  field(`list-${option}`).addEventListener("change", () => {
    renderPreview(null);
    sendLine(`/${option} ${field(`list-${option}`).value.trim() || "auto"}`);
  });
}
onSubmit("word-form", "next-word", (word) => sendLine(`/word ${word}`));

/** @param {Preview | null} preview @returns {void} */
export function renderPreview(preview) {
  show("list-use", preview);
  if (!preview) return byId("preview").replaceChildren();
  /** @param {"th" | "td"} tag @param {string[]} cells @returns {HTMLElement} */
  const row = (tag, cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  const table = make("table", "", row("th", ["Word", "Category", "Hint"]), ...preview.sample.map((entry) => row("td", entry)));
  const count = make("p", "good", `Entries: ${preview.entries}. Rows skipped: ${preview.skipped}.`);
  byId("preview").replaceChildren(table, count, ...preview.notes.map((note) => make("p", "faint", note)));
}

/** Keeps the reason in sight while the host mends the list. @param {string} reason @returns {void} */
export function noteRefusal(reason) {
  if (!byId("list-options").hidden && byId("list-use").hidden) byId("preview").replaceChildren(make("p", "bad", reason));
}

/** @param {SeatInfo} seat @returns {void} */
export function renderSeat({ invitation, server }) {
  rebuild("list-language", server.languages, () => [new Option("detect", "auto"), ...server.languages.map((code) => new Option(code))]);
  if (!invitation) return;
  setText("invitation-link", invitation.link);
  byId("invitation-link").setAttribute("href", invitation.link);
  const modules = invitation.qr.flatMap((row, y) => [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = invitation.qr.length + 2 * QUIET_ZONE;
  byId("qr").setAttribute("viewBox", `-${QUIET_ZONE} -${QUIET_ZONE} ${size} ${size}`);
  byId("qr").children[0].setAttribute("d", modules.join(""));
}

/** @param {PageState} screen @param {SeatInfo} seat @param {string | null} code @returns {void} */
export function renderLobby(screen, seat, code) {
  const { view, is_host } = screen;
  const isAfterMatch = view.phase === "Finished";
  show("invitation", code && (!isAfterMatch || is_host));
  setText("invitation-code", code ?? "");
  setText("advice", advice(screen));
  show("lobby-actions", is_host);
  setText("start", isAfterMatch ? "Rematch" : "Start the match");
  show("save", isAfterMatch);
  show("own-words", is_host);
  show("rules", is_host);
  byId("lobby").classList.toggle("after-match", isAfterMatch);
  const rules = [{ name: "pack", value: view.room.words, usual: seat.server.packs }, ...screen.rules];
  rebuild("rule-list", rules, () => rules.map(ruleField));
}

/** @param {PageState} screen @returns {string} */
function advice({ view, is_host, suits_class_mode, guidance }) {
  if (guidance && !is_host) return guidance;
  if (is_host) return suits_class_mode ? "With this many players, class mode lets everybody score." : "";
  return view.room.host ? `Waiting for ${view.room.host.name} to start a match.` : "The next match starts by itself.";
}

/** @param {Rule} rule @returns {HTMLElement} */
function ruleField({ name, value, usual }) {
  const values = usual.includes(value) ? usual : [value, ...usual];
  const select = make("select", "", ...values.map((one) => new Option(one === "0" ? "off" : one, one, false, one === value)));
  select.id = `rule-${name}`;
  select.addEventListener("change", () => sendLine(`/set ${name} ${select.value}`));
  return make("label", "", name === "pack" ? "words" : name.replace("-", " "), select);
}

/** @param {PageState} screen @returns {void} */
export function renderHostControls({ view, is_host, class: pupils, waiting }) {
  show("hosting", is_host);
  const { paused, locked, chat } = view.room;
  const switches = [
    paused ? ["pause", "Continue", "/continue"] : ["pause", "Pause", "/pause"],
    locked ? ["lock", "Unlock room", "/unlock"] : ["lock", "Lock room", "/lock"],
    chat ? ["chat-switch", "Turn chat off", "/chat off"] : ["chat-switch", "Turn chat on", "/chat on"],
  ];
  for (const [id, label, line] of switches) {
    setText(id, label);
    byId(id).dataset.line = line;
  }
  for (const id of ["pause", "skip", "end"]) show(id, view.phase === "Playing" || view.phase === "Break" || pupils.length > waiting.length);
}
