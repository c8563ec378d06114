// The screens of lessons and lists. Most visitors only race, so these are loaded when first needed.

export { classView } from "./class.js";
export { openListEditor } from "./list.js";
export { lessonLobby } from "./lobby.js";
export { comfortAttributes, openComfort } from "./pupil/comfort.js";
export { lessonOutcome } from "./pupil/outcome.js";
export { lessonScreen } from "./pupil/question.js";
