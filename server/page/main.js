// Starts the page, and chooses the screen.

/** @import { Child } from "./lib/dom.js" */
import { ignoreSecondClicks } from "./lib/clicks.js";
import { mount } from "./lib/dom.js";
import { dropLocaleFromAddress } from "./lib/languages.js";
import { wake } from "./lib/sound.js";
import { watchVoices } from "./lib/voice.js";
import { closeDialog, drawWith, redraw, state } from "./model/state.js";
import { linkedCode } from "./net/codes.js";
import { receive } from "./net/inbox.js";
import { askToDropWork, followAddress, hasUnsavedWork, noteInHistory, takeSecretFromAddress } from "./net/routes.js";
import { enter, restoreVisit, setVisit } from "./net/seat.js";
import { IS_SCHOOL, connect, send, start } from "./net/socket.js";
import { elsewhere, entrance, returning } from "./screens/entrance.js";
import { purposes } from "./screens/hosting/purposes.js";
import { classes } from "./screens/later.js";
import { askToLeave } from "./screens/menu.js";
import { overlays } from "./screens/overlays.js";
import { onKey } from "./screens/play/input.js";
import { room } from "./screens/room.js";

const CLOCK_MS = 100;
const ROOM_LIST_MS = 10_000;

/** @returns {Child} */
function screen() {
  const view = state.view;
  if (state.route) return classes()?.screenAt(state.route);
  if (state.isElsewhere) return elsewhere();
  if (view) return room(view);
  if (state.visit?.token) return returning();
  if (state.choosesPurpose) return purposes();
  return IS_SCHOOL && !linkedCode() ? classes()?.schoolEntrance() : entrance();
}

/** The page is as tall as what a phone's keyboard leaves of the screen. @returns {void} */
function fitToViewport() {
  const viewport = window.visualViewport;
  const isZoomed = !viewport || viewport.scale > 1.01;
  document.documentElement.style.setProperty("--height", `${isZoomed ? innerHeight : viewport.height}px`);
  document.documentElement.style.setProperty("--top", `${isZoomed ? 0 : viewport.offsetTop}px`);
  redraw();
}

/** @returns {void} */
function listRooms() {
  if (!IS_SCHOOL && !state.visit && !state.route && !document.hidden) send("Rooms");
}

/** Back and Forward never lead out of a seat, or away from work that is not saved. @returns {void} */
function onHistory() {
  if (hasUnsavedWork()) {
    noteInHistory("pushState");
    askToDropWork(() => history.back());
  } else if (takeSecretFromAddress()) return;
  else if (state.visit?.token && !history.state?.visit) {
    setVisit(state.visit);
    if (state.dialog) closeDialog();
    else askToLeave();
  } else if (state.visit?.cameFrom) noteInHistory("replaceState");
  else followAddress();
  redraw();
}

/** @returns {void} */
function main() {
  dropLocaleFromAddress();
  start({ received: receive, opened: () => (listRooms(), enter()) });
  if (!takeSecretFromAddress()) followAddress();
  restoreVisit();
  const draw = mount(/** @type {Element} */ (document.getElementById("app")), redraw);
  drawWith(() => draw([screen(), overlays()]));
  fitToViewport();
  addEventListener("resize", fitToViewport);
  window.visualViewport?.addEventListener("resize", fitToViewport);
  window.visualViewport?.addEventListener("scroll", fitToViewport);
  addEventListener("popstate", onHistory);
  addEventListener("beforeunload", (event) => hasUnsavedWork() && event.preventDefault());
  // Another tab may have played on meanwhile, and taking the seat again brings its moves.
  document.addEventListener("visibilitychange", () => !document.hidden && state.view?.stage.daily?.is_over === false && connect());
  addEventListener("keydown", onKey);
  ignoreSecondClicks();
  watchVoices(redraw);
  ["click", "keydown"].forEach((gesture) => addEventListener(gesture, wake));
  setInterval(() => state.view && redraw(), CLOCK_MS);
  setInterval(listRooms, ROOM_LIST_MS);
}

main();
