// A student's tasks, and their programs: to make, upload, open, hand in and download.
import { h, setText, statusNotice } from "web/dom.js";
import { language, plural, say, t } from "web/language.js";
import { TaskPanel } from "workbench/drill.js";
import { ask, CONFLICT, poll } from "workbench/server.js";
import { asking, boldName, classPage, eachChosen, grouped, redrawing, REFRESH_MS, smallButton, Trouble } from "./parts.js";
import { marksOf, scoreWords, stateWords } from "./standing.js";

/**
 * @typedef {import("./wire.js").Task & {standing: import("./wire.js").Standing}} OwnTask
 *
 * @typedef {object} Me
 * @property {string} name
 * @property {string} key
 * @property {string[]} programs
 * @property {number} teamSize
 * @property {boolean} hasBlocks
 * @property {string[]} [buildable] The extensions that the teacher's machine could build when the class started.
 * @property {OwnTask[]} tasks
 */

/**
 * @param {string} title
 * @param {string} student The id of the page's owner, which is in each address that it asks for.
 * @param {() => Promise<void>} left
 */
export async function homePage(title, student, left) {
  const own = `as/${encodeURIComponent(student)}`, askForMe = asking(`${own}/me`);
  /** @type {Me} */
  let me = await askForMe();
  /** The id of the task on show. It starts as the first that is left to do, and stays when that one is done. */
  let chosen = decodeURIComponent(location.hash.slice(1));
  const task = () => me.tasks.find(({ id }) => id === chosen) ?? me.tasks.find(({ standing }) => standing.takes && standing.score !== 100) ?? me.tasks[me.tasks.length - 1];
  const forTask = () => `?assignment=${encodeURIComponent(task().id)}`;
  /** @type {(name: string) => string} */
  const programPath = (name) => `${own}/programs/${encodeURIComponent(name)}`;
  /** @type {(name: string) => string} */
  const workbenchLink = (name) => `${programPath(name)}/bench/${forTask()}`;
  const trouble = new Trouble(), news = statusNotice();
  const [list, about, programs] = [h("nav", { class: "tasks", "aria-label": t("Your tasks") }), h("section", "box"), h("section", "box")];

  async function refresh() {
    /** @type {Me | undefined} */
    const fresh = await askForMe();
    if (!fresh) return;
    const closed = fresh.tasks.filter(({ id, standing }) => !standing.takes && me.tasks.some((former) => former.id === id && former.standing.takes));
    if (closed.length > 0) setText(news, t("Hand-ins have closed: {titles}", { titles: closed.map((each) => say(each.title)).join(", ") }));
    me = fresh;
    draw();
  }
  /** Counting the changes redraws the programs after one that failed too, which puts its checkbox back. */
  let changes = 0;
  /** Returns a listener that makes a change, and then shows the programs as they are. @param {(event: any) => Promise<unknown>} action */
  const change = (action) => trouble.guard((event) => action(event).finally(refresh).finally(() => (changes++, draw())));

  const drawList = redrawing(list, () => me.tasks.map((each) => h("button", {
    id: `task ${each.id}`, "aria-current": String(each.id === chosen), class: each.standing.takes ? "" : "quiet",
    onclick: () => {
      chosen = each.id;
      history.replaceState(null, "", `#${encodeURIComponent(chosen)}`);
      draw();
    },
  }, h("bdi", {}, say(each.title)), h("b", {}, scoreWords(each.standing)), h("small", "quiet", ownStateWords(each)))));
  const description = new TaskPanel(""); // with the examples in every language
  const drawAbout = redrawing(about, () => [
    description.element, h("p", "quiet", ownStateWords(task())),
    task().standing.handedIn.length > 0 && h("div", "line", task().standing.handedIn.map((file) =>
      h("a", { class: "button main", href: workbenchLink(file) }, h("bdi", {}, t("Go on with {name}", { name: file }))))),
    ...marksOf(task().standing, `${own}/assignments/${encodeURIComponent(chosen)}`, trouble)]);
  const drawPrograms = redrawing(programs, () => [
    h("h2", {}, t("Your programs")), h("p", task().standing.handedIn.length < me.teamSize ? "" : "quiet", handInWords(me, task().standing)),
    me.programs.length > 0 && h("table", {}, h("tbody", {}, me.programs.map(programRow)))]);

  function draw() {
    [chosen, list.hidden] = [task().id, me.tasks.length < 2];
    drawList([chosen, me.tasks]);
    description.show({ title: task().title, task: task().task });
    drawAbout(task());
    drawPrograms([chosen, me.programs, task().standing.takes, task().standing.handedIn, changes]);
  }

  /** @param {string} name */
  function programRow(name) {
    const { takes, handedIn, kept } = task().standing, isIn = handedIn.includes(name);
    const handIn = change(async () => {
      mark.indeterminate = true; // until the server has answered
      const problem = await ask(isIn ? "DELETE" : "PUT", `${own}/handed-in/${encodeURIComponent(name)}${forTask()}`);
      if (problem) throw new Error(`${t("It is handed in, but it does not play:")}\n${say(problem)}`);
    });
    /** @type {HTMLInputElement} */
    const mark = h("input", { type: "checkbox", id: `hand-in ${name}`, onchange: handIn });
    Object.assign(mark, { checked: isIn || (!takes && Boolean(kept.at(-1)?.files?.some((file) => file.name === name))), disabled: !takes });
    const remove = change(async () => confirm(t("Delete {name}?", { name })) && ask("DELETE", programPath(name)));
    return h("tr", {}, h("td", {}, boldName(name)), h("td", {}, h("div", "line",
      h("label", {}, mark, t("Handed in")),
      h("a", { class: "button small main", href: workbenchLink(name) }, t("Open")),
      h("a", { class: "button small", href: programPath(name) }, t("Download")),
      smallButton(t("Delete"), remove))));
  }

  const name = h("input", { type: "text", name: "name", required: "", autocomplete: "off", "aria-label": t("Name"), placeholder: t("Name") });
  const extension = h("select", { "aria-label": t("Language") }, h("option", { value: ".c" }, "C"), h("option", { value: ".py" }, "Python"),
    me.hasBlocks && h("option", { value: "blocks" }, t("Blocks")));
  if (me.buildable) extension.value = me.buildable[0];
  const create = trouble.guard(async () => {
    const typed = name.value.trim(), blocks = extension.value === "blocks";
    const file = /\.(c|py)$/i.test(typed) ? typed : typed + (blocks ? ".py" : extension.value);
    location.href = workbenchLink(await ask("POST", `${own}/programs${forTask()}`, { name: file, language, blocks }));
  });
  const chooser = h("input", { type: "file", accept: ".c,.py", multiple: "", hidden: "", onchange: change(({ target }) => upload(target, programPath)) });
  const leave = trouble.guard(async () => confirm(t("You will need your key to come back: {key}", { key: grouped(me.key) })) && ask("POST", "leave").then(left));
  const key = h("details", {}, h("summary", {}, h("h2", {}, t("Your key"))), h("p", "secret", grouped(me.key)),
    h("p", "quiet", t("Write it down and show it to nobody. It lets you in on another machine, or on another day.")));
  // After the first visit it is folded away from the neighbours' eyes.
  key.open = me.programs.length === 0;

  draw();
  const page = classPage(title, [boldName(me.name), smallButton(t("Sign out"), leave)], trouble.element, news,
    h("div", "home", list, h("div", "chosen", about,
      h("div", "boxes",
        h("form", { class: "box", onsubmit: create }, h("h2", {}, t("A new program")),
          h("div", "line", name, extension),
          h("div", "line", h("button", "button main", t("Create")), h("button", { type: "button", class: "button", onclick: () => chooser.click() }, t("Upload a file")), chooser)),
        h("section", "box", key)), programs)));
  poll(REFRESH_MS, () => refresh().catch(() => {}), () => page.isConnected); // the next change says what is wrong
  return page;
}

/** @param {OwnTask} task */
const ownStateWords = (task) => (!task.open && task.standing.takes ? t("You may hand in late") : stateWords(task));

/**
 * @param {Me} me
 * @param {import("./wire.js").Standing} standing
 */
function handInWords({ programs, teamSize }, { takes, handedIn }) {
  if (!takes) return t("Hand-ins are closed. You can still edit, but your mark stays.");
  if (programs.length === 0) return t("You have none yet: create one above.");
  const missing = teamSize - handedIn.length;
  if (missing > 0) return plural(missing, "Hand in {n} more program for this task.", "Hand in {n} more programs for this task.");
  return t("Each save of a handed-in program is handed in too.");
}

/**
 * @param {HTMLInputElement} chooser
 * @param {(name: string) => string} programPath
 */
const upload = (chooser, programPath) => eachChosen(chooser, (file) => ask("PUT", programPath(file.name), file).catch((error) => {
  if (error.status !== CONFLICT) throw error;
  return confirm(t("Replace your {name}?", { name: file.name })) && ask("PUT", `${programPath(file.name)}?replace`, file);
}));
