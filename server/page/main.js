// Entering a room, staying in it across reloads and drops, and leaving it.

/** @import { Listing, Place, PageState, SeatInfo, News, Visit } from "./types.js" */
import { connect, enter, isConnected, recall, remember, send, sendLine } from "./connection.js";
import { button, byId, field, make, openDialog, rebuild, setText, show } from "./dom.js";
import { renderPreview, renderSeat } from "./hosting.js";
import { addLine, placeOf, renderRoom } from "./room.js";
import { linkedKey, renameForm, renderTeaching, showAssigned, showMarks } from "./teaching.js";

const ROOM_LIST_MS = 5000;
const linkedCode = new URLSearchParams(location.search).get("code")?.toUpperCase() ?? "";

/** @type {Visit | null} */
let visit = recall("sessionStorage", "visit");
/** @type {SeatInfo | null} */
let seat = null;
let isHost = false;

/** @param {Visit | null} next @returns {void} */
function setVisit(next) {
  visit = next;
  remember("sessionStorage", "visit", visit);
}

/** @param {Place} place @returns {void} */
function go(place) {
  if (!field("name").reportValidity()) return;
  const name = field("name").value.trim();
  remember("localStorage", "name", name);
  const next = { name, place, watch: field("watch").checked, token: null, muted: [] };
  setVisit(next);
  enter(next);
}

/** @param {string} message @returns {void} */
function showEntrance(message) {
  setVisit(null);
  seat = null;
  byId("feed").replaceChildren();
  show("room", false);
  show("entrance", true);
  setText("entrance-message", message);
  field("name").focus();
}

/** @param {Listing[]} rooms @returns {void} */
function renderRooms(rooms) {
  rebuild("rooms", rooms, () => rooms.map(({ name, players, mode }) => {
    const about = make("span", "faint", `${players} playing · ${mode.toLowerCase()}`);
    const choice = button(() => go({ room: name }), make("bdi", "", name), about);
    choice.id = `room-named-${name}`;
    return make("li", "", choice);
  }));
}

/** @param {string} name @returns {void} */
function choosePlayer(name) {
  const isMuted = visit?.muted.includes(name);
  const toggleMute = () => {
    if (visit) setVisit({ ...visit, muted: isMuted ? visit.muted.filter((other) => other !== name) : [...visit.muted, name] });
    sendLine(`/${isMuted ? "unmute" : "mute"} ${name}`);
  };
  const kick = isHost ? [button(() => sendLine(`/kick ${name}`), "Remove from the room"), renameForm(name)] : [];
  openDialog(name, button(toggleMute, isMuted ? "Unmute" : "Mute for me"), ...kick);
}

/** @param {string} csv @returns {void} */
function download(csv) {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  Object.assign(make("a", ""), { href, download: "wordrace-results.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {SeatInfo} taken @param {PageState} screen @returns {void} */
function sitDown(taken, { view }) {
  if (!visit) return;
  const place = placeOf(view) ?? visit.place;
  setVisit({ ...visit, place, token: taken.token });
  visit.muted.forEach((name) => sendLine(`/mute ${name}`));
  history.replaceState(null, "", typeof place === "object" && "code" in place ? `?code=${place.code}` : location.pathname);
  if (seat && byId("banner").textContent) addLine({ tone: "Good", text: "Connected again." });
  seat = taken;
  renderSeat(seat);
  setText("banner", "");
  show("entrance", false);
  show("room", true);
}

/** @param {News} update @param {PageState | null} screen @returns {void} */
function received(update, screen) {
  if (update.rooms) renderRooms(update.rooms);
  if (update.seat && screen) sitDown(update.seat, screen);
  if (update.turned_away && update.may_return && visit?.token) {
    addLine({ tone: "Bad", text: update.turned_away });
    setVisit({ ...visit, token: null });
    return enter(visit);
  }
  if (update.turned_away) return showEntrance(update.turned_away);
  if (update.closed && !update.may_return && visit) {
    history.replaceState(null, "", location.pathname);
    return showEntrance(update.closed);
  }
  if (update.assigned && update.report) showAssigned(update.assigned, update.report.lines);
  else if (update.report?.title === "Marks") showMarks(update.report.lines);
  else if (update.report) openDialog(update.report.title, make("pre", "", update.report.lines.join("\n")));
  if (update.csv) download(update.csv);
  if (!screen || !seat) return update.lines.forEach((line) => setText("entrance-message", line.text));
  isHost = screen.is_host;
  renderRoom(screen, seat, choosePlayer);
  renderTeaching(screen);
  update.lines.forEach(addLine);
  if (update.closed) addLine({ tone: "Bad", text: update.closed });
  if (update.preview) renderPreview(update.preview);
}

/** @returns {void} */
function listRooms() {
  if (!visit && !document.hidden) send("rooms");
}

const listener = {
  received,
  opened: () => (visit ? enter(visit) : linkedKey() ? sendLine(`/report ${linkedKey()}`) : listRooms()),
  dropped: () => {
    setText("banner", "The connection dropped. Reconnecting…");
    if (visit && !seat) {
      show("entrance", true);
      setText("entrance-message", "The server does not answer, or is full. Still trying…");
    }
  },
};

byId("join-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const code = field("code").value.trim();
  go(code ? { code } : { room: "main" });
});
byId("room-form").addEventListener("submit", (event) => {
  event.preventDefault();
  go({ room: field("room-name").value });
});
byId("create").addEventListener("click", () => go("create"));
byId("leave").addEventListener("click", () => (isConnected() ? sendLine("quit") : showEntrance("")));
// A phone that wakes should not sit out a pause that began before it slept.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !isConnected()) connect(listener);
});
setInterval(listRooms, ROOM_LIST_MS);

field("name").value = recall("localStorage", "name") ?? "";
field("code").value = linkedCode;
if (linkedCode && JSON.stringify(visit?.place) !== JSON.stringify({ code: linkedCode })) {
  setVisit(null);
  if (field("name").value) go({ code: linkedCode });
}
if (linkedKey()) setVisit(null);
addEventListener("hashchange", () => linkedKey() && location.reload());
if (!visit) showEntrance("");
connect(listener);
