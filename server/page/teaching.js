// A teacher's part: the class, newcomers, homework and marks. Each control sends a line that could be typed.

/** @import { PageState } from "./types.js" */
import { sendLine } from "./connection.js";
import { button, byId, field, make, onSubmit, openDialog, rebuild, setText, show } from "./dom.js";

/** The key is in the fragment, which a browser sends to no server or proxy. @returns {string | null} */
export function linkedKey() {
  return new URLSearchParams(location.hash.slice(1)).get("key");
}

byId("assign-form").addEventListener("submit", (event) => {
  event.preventDefault();
  sendLine(`/assign ${field("due").value}`);
});
onSubmit("personal-form", "personal-code", (code) => sendLine(`/me ${code}`));

/** @param {PageState} screen @returns {void} */
export function renderTeaching(screen) {
  show("teaching", screen.is_host);
  show("personal-form", screen.is_homework);
  show("class-card", screen.class.length > 0);
  setText("class", screen.class.join("\n"));
  rebuild("waiting", screen.waiting, () => screen.waiting.flatMap((name) => [
    button(() => sendLine(`/approve ${name}`), "Let in ", make("bdi", "", name)),
    button(() => sendLine(`/kick ${name}`), "Turn away"),
  ]));
}

/** @param {string} name @returns {HTMLElement} */
export function renameForm(name) {
  const input = Object.assign(make("input", ""), { ariaLabel: "New name", placeholder: "New name", required: true });
  const form = make("form", "row", input, make("button", "", "Rename"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sendLine(`/rename ${name} = ${/** @type {HTMLInputElement} */ (input).value}`);
    byId("dialog-close").click();
  });
  return form;
}

/** @param {string} query @returns {HTMLElement} */
function link(query) {
  const href = location.origin + location.pathname + query;
  return make("p", "", Object.assign(make("a", "", href), { href, target: "_blank" }));
}

/** @param {[string, string]} assigned @param {string[]} lines @returns {void} */
export function showAssigned([code, key], lines) {
  openDialog(
    "Homework is set",
    make("pre", "", lines.slice(0, -1).join("\n")),
    make("h3", "", "For your pupils"), link(`?code=${code}`),
    make("h3", "", "For you alone: the marks"), link(`#key=${key}`),
  );
}

/** @param {string[]} lines @returns {void} */
export function showMarks(lines) {
  const key = lines.at(-1)?.split(" ").at(-1);
  const remove = () => confirm("Delete it with its marks, for good?") && sendLine("/homework delete");
  const actions = [button(() => sendLine("/marks"), "Download as a spreadsheet")];
  if (lines[0].startsWith("Homework")) {
    const isClosed = lines[0].includes("closed");
    actions.push(button(() => sendLine(`/homework ${isClosed ? "reopen" : "close"}`), isClosed ? "Reopen the homework" : "Close the homework"));
  }
  actions.push(button(remove, "Delete"));
  openDialog("Marks", make("pre", "", lines.slice(0, -1).join("\n")), make("h3", "", "Your link to these marks"), link(`#key=${key}`), ...actions);
}
