// A student's programs: to make, upload, open, hand in and download.
import { fill, h } from "web/dom.js";
import { language, plural, t } from "web/language.js";
import { ask } from "workbench/server.js";
import { classPage, grouped, Trouble } from "./parts.js";

/**
 * @typedef {object} Me
 * @property {string} name
 * @property {string} key
 * @property {string[]} programs
 * @property {string[]} handedIn
 * @property {number} teamSize
 * @property {boolean} frozen
 */

const CONFLICT = 409;

/**
 * @param {string} title
 * @param {string} student The id of the page's owner, which is in each address that it asks for.
 * @param {() => Promise<void>} left
 */
export async function homePage(title, student, left) {
  const own = `as/${encodeURIComponent(student)}`;
  /** @type {(name: string) => string} */
  const programPath = (name) => `${own}/programs/${encodeURIComponent(name)}`;
  /** @type {(name: string) => string} */
  const workbenchLink = (name) => `${programPath(name)}/bench/`;
  const trouble = new Trouble(), programs = h("section", "box");
  /** @type {Me} */
  let me = await ask("GET", `${own}/me`);
  /** Returns a listener that makes a change, and then shows the programs as they are. @param {(event: any) => Promise<unknown>} action */
  const change = (action) => trouble.guard((event) => action(event).finally(async () => {
    me = await ask("GET", `${own}/me`);
  }).finally(drawPrograms));

  function drawPrograms() {
    const focused = document.activeElement?.id;
    fill(programs, h("h2", {}, t("Your programs")), h("p", me.handedIn.length < me.teamSize ? "" : "quiet", handInWords(me)),
      me.programs.length > 0 && h("table", {}, h("tbody", {}, me.programs.map(programRow))));
    if (focused) document.getElementById(focused)?.focus();
  }

  /** @param {string} name */
  function programRow(name) {
    const isIn = me.handedIn.includes(name);
    const handIn = change(async () => {
      mark.indeterminate = true; // until the server has answered
      me = await ask(isIn ? "DELETE" : "PUT", `${own}/handed-in/${encodeURIComponent(name)}`);
    });
    /** @type {HTMLInputElement} */
    const mark = h("input", { type: "checkbox", id: `hand-in ${name}`, onchange: handIn });
    Object.assign(mark, { checked: isIn, disabled: me.frozen });
    const remove = change(async () => confirm(t("Delete {name}?", { name })) && ask("DELETE", programPath(name)));
    return h("tr", {}, h("td", {}, h("b", {}, h("bdi", {}, name))), h("td", {}, h("div", "line",
      h("label", {}, mark, t("Handed in")),
      h("a", { class: "button small main", href: workbenchLink(name) }, t("Open")),
      h("a", { class: "button small", href: programPath(name) }, t("Download")),
      h("button", { class: "button small", onclick: remove }, t("Delete")))));
  }

  const name = h("input", { type: "text", name: "name", required: "", autocomplete: "off", "aria-label": t("Name"), placeholder: t("Name") });
  const extension = h("select", { "aria-label": t("Language") }, h("option", { value: ".c" }, "C"), h("option", { value: ".py" }, "Python"));
  const create = trouble.guard(async () => {
    const typed = name.value.trim();
    location.href = workbenchLink(await ask("POST", `${own}/programs`, { name: /\.(c|py)$/i.test(typed) ? typed : typed + extension.value, language }));
  });
  const chooser = h("input", { type: "file", accept: ".c,.py", multiple: "", hidden: "", onchange: change(({ target }) => upload(target, programPath)) });
  const leave = trouble.guard(async () => confirm(t("You will need your key to come back: {key}", { key: grouped(me.key) })) && ask("POST", "leave").then(left));
  const key = h("details", {}, h("summary", {}, h("h2", {}, t("Your key"))), h("p", "secret", grouped(me.key)),
    h("p", "quiet", t("Write it down and show it to nobody. It lets you in on another machine, or on another day.")));
  // After the first visit it is folded away from the neighbours' eyes.
  key.open = me.programs.length === 0;

  drawPrograms();
  return classPage(title, [h("b", {}, h("bdi", {}, me.name)), h("button", { class: "button small", onclick: leave }, t("Sign out"))], trouble.element, programs,
    h("div", "boxes",
      h("form", { class: "box", onsubmit: create }, h("h2", {}, t("A new program")),
        h("div", "line", name, extension),
        h("div", "line", h("button", "button main", t("Create")), h("button", { type: "button", class: "button", onclick: () => chooser.click() }, t("Upload a file")), chooser)),
      h("section", "box", key)));
}

/** @param {Me} me */
function handInWords({ programs, handedIn, teamSize, frozen }) {
  if (frozen) return t("Hand-ins are frozen. You can still edit, but the cup plays what you had handed in.");
  if (programs.length === 0) return t("You have none yet: create one below.");
  const missing = teamSize - handedIn.length;
  if (missing > 0) return plural(missing, "Hand in {n} more program to have a whole team in the cup.", "Hand in {n} more programs to have a whole team in the cup.");
  return t("Each save of a handed-in program is handed in too.");
}

/**
 * @param {HTMLInputElement} chooser
 * @param {(name: string) => string} programPath
 */
async function upload(chooser, programPath) {
  const files = [...(chooser.files ?? [])];
  chooser.value = ""; // so that choosing the same file again is a change
  /** @type {string[]} */
  const failures = [];
  for (const file of files) {
    await ask("PUT", programPath(file.name), file).catch((error) => {
      if (error.status !== CONFLICT) throw error;
      return confirm(t("Replace your {name}?", { name: file.name })) && ask("PUT", `${programPath(file.name)}?replace`, file);
    }).catch(({ message }) => failures.push(`${file.name}: ${message}`));
  }
  if (failures.length > 0) throw new Error(failures.join("\n"));
}
