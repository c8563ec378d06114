// A teacher's desk, and a pupil's way into her class. They are loaded when first needed.

/** @import { Child } from "../lib/dom.js" */
/** @import { Route } from "../model/types.js" */
import { cards } from "./desk/cards.js";
import { classScreen } from "./desk/class.js";
import { home } from "./desk/home.js";
import { openKeyIfAny } from "./desk/key.js";
import { linkScreen } from "./desk/link.js";
import { listScreen } from "./desk/list.js";
import { marksScreen } from "./desk/marks.js";
import { newClass } from "./desk/new-class.js";
import { settingScreen } from "./desk/setting.js";
import { sheet } from "./desk/sheet.js";
import { givenKey, start } from "./desk/start.js";
import { door } from "./pupil/door.js";

export { classLobby } from "./desk/lesson.js";
export { afterWork, notMeButton } from "./pupil/presence.js";
export { schoolEntrance } from "./school.js";
export { openWhatIsStored } from "./stored.js";

/** @param {Route} route @returns {Child} */
export function screenAt(route) {
  if (route.at === "class-door") return door(route.code);
  if (route.at === "given-key") return givenKey();
  if (!openKeyIfAny()) return start();
  switch (route.at) {
    case "desk": return home();
    case "link": return linkScreen();
    case "new-class": return newClass();
    case "class": return classScreen(route);
    case "cards": return cards(route);
    case "marks": return marksScreen(route);
    case "setting": return settingScreen(route);
    case "list": return listScreen(route);
    case "sheet": return sheet(route);
  }
}
