// What the server stores, and for how long, in plain words.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { openDialog, redraw } from "../model/state.js";
import { about } from "./server.js";

/** @returns {void} */
export function openWhatIsStored() {
  openDialog(t.whatIsStored(), () => {
    const notice = about()?.notice;
    const parts = [
      notice && [t.fromTheOperator(), notice],
      [t.storedClassTitle(), t.storedClass()],
      [t.storedOneOffTitle(), t.storedOneOff()],
      [t.storedGamesTitle(), t.storedGames()],
      [t.storedDeviceTitle(), t.storedDevice()],
      [t.storedOperatorTitle(), t.storedOperator()],
    ];
    return [h("p", t.storedNoAccounts()), parts.map((part) => part && h("section", { key: part[0] }, h("h3", part[0]), h("p.link", part[1])))];
  });
  redraw();
}
