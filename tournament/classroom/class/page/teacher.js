// The teacher's page, and the card for the projector, which shows nothing private.
import { fill, h, setText } from "web/dom.js";
import { plural, t } from "web/language.js";
import { ask } from "workbench/server.js";
import { marksControls } from "./marks.js";
import { classPage, grouped, Trouble } from "./parts.js";
import { removedRow, studentRow } from "./students.js";

/**
 * @typedef {object} Overview
 * @property {string} title
 * @property {string} code
 * @property {string[]} addresses Where students reach this machine, the likeliest first.
 * @property {boolean} open Whether other machines can.
 * @property {{joining_closed: boolean, frozen: boolean}} switches
 * @property {import("./students.js").Student[]} students
 * @property {{id: string, name: string}[]} removed
 * @property {boolean} hasCup
 */

const REFRESH_MS = 2000;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const trouble = new Trouble(), offline = h("p", { class: "notice", role: "alert" });
/** @type {Overview} */
let overview = await ask("GET", "overview");
document.title = `${overview.title} · gladcode`;
/** Draws the parts that change. */
let update = () => {};

async function refresh() {
  const fresh = await ask("GET", "overview").catch(({ message }) => setText(offline, message));
  if (!fresh) return;
  setText(offline, "");
  overview = fresh;
  update();
}

/** Returns a listener that makes a change, and then shows the class as it is. @param {() => Promise<unknown>} action */
const change = (action) => trouble.guard(() => action().finally(refresh));

const joinedWords = () => plural(overview.students.length, "{n} student has joined", "{n} students have joined");
const closedWords = () => !overview.open && h("p", "notice", t("Only this machine can reach the class. For the room, start it again with --room."));

function projectorPage() {
  const count = h("p", "quiet"), qr = h("img", { alt: t("QR code of the address") }), address = h("p", "address");
  const show = trouble.guard(async () => {
    setText(address, overview.addresses[choice.selectedIndex]);
    qr.src = await ask("GET", `qr?address=${choice.selectedIndex}`);
  });
  const choice = h("select", { onchange: show, "aria-label": t("Address") }, overview.addresses.map((each) => h("option", {}, each)));
  choice.hidden = overview.addresses.length < 2;
  show();
  update = () => setText(count, joinedWords());
  return h("main", "class projector", h("h1", {}, h("bdi", {}, overview.title)), trouble.element, closedWords(),
    h("div", "way-in", qr, h("div", {}, h("h2", {}, t("Address")), address, h("h2", {}, t("Class code")), h("p", "secret", grouped(overview.code)), count, choice)));
}

function teacherPage() {
  /** @type {(key: "joining_closed" | "frozen") => HTMLInputElement} */
  const toggle = (key) => {
    /** @type {HTMLInputElement} */
    const box = h("input", {
      type: "checkbox",
      onchange: change(async () => {
        const wanted = { [key]: box.checked };
        box.indeterminate = true; // until the server has answered
        try {
          await ask("PUT", "switches", wanted);
          Object.assign(overview.switches, wanted);
        } finally {
          box.indeterminate = false;
          update();
        }
      }),
    });
    return box;
  };
  const [closed, frozen] = [toggle("joining_closed"), toggle("frozen")];
  const showLink = h("a", { class: "button main", href: "show/#show", target: "_blank" }, t("Open the show"));
  const cupNote = h("p", { class: "quiet cup-note", role: "status" });
  const marks = marksControls(trouble);
  const play = h("button", {
    class: "button",
    onclick: change(async () => {
      play.disabled = true;
      setText(cupNote, "");
      const { masters, leftOut } = await ask("POST", "cup").finally(() => (play.disabled = false));
      setText(cupNote, [t("{n} teams played. The result is kept for the show.", { n: masters }),
        leftOut.length > 0 && t("Left out, with nothing handed in that plays: {names}", { names: leftOut.join(", ") })].filter(Boolean).join(" "));
    }),
  }, t("Play the cup"));

  const count = h("h2"), rows = h("tbody"), removed = h("section", "box");
  let removedDrawn = "";
  /** Rows that have not changed stay, and so does the focus. @type {Map<string, HTMLElement>} */
  let drawn = new Map();
  update = () => {
    [closed.checked, frozen.checked, showLink.hidden] = [overview.switches.joining_closed, overview.switches.frozen, !overview.hasCup];
    setText(count, joinedWords());
    drawn = new Map(overview.students.map((student) => [JSON.stringify(student), drawn.get(JSON.stringify(student)) ?? studentRow(student, change)]));
    if (removedDrawn !== JSON.stringify(overview.removed)) {
      [removedDrawn, removed.hidden] = [JSON.stringify(overview.removed), overview.removed.length === 0];
      fill(removed, h("h2", {}, t("Removed")), overview.removed.map((student) => removedRow(student, change)));
    }
    const wanted = [...drawn.values()];
    for (const row of [...rows.children]) if (!wanted.includes(/** @type {HTMLElement} */ (row))) row.remove();
    wanted.forEach((row, i) => rows.children[i] === row || rows.insertBefore(row, rows.children[i] ?? null));
  };
  return classPage(overview.title, [], offline, trouble.element, closedWords(),
    h("div", "boxes",
      h("section", "box", h("h2", {}, t("Joining")),
        h("p", "line", h("b", {}, overview.addresses[0]), h("span", "secret", grouped(overview.code))),
        h("div", "line", h("a", { class: "button", href: "#projector", target: "_blank" }, t("Show on the projector")), h("label", {}, closed, t("Close joining")))),
      h("section", "box", h("h2", {}, t("Cup and marks")),
        h("div", "line", h("label", {}, frozen, t("Freeze hand-ins")), marks.button), marks.progress,
        h("div", "line", play, showLink), cupNote)),
    h("section", "box", count, h("table", {}, h("thead", {}, h("tr", {}, [t("Student"), t("Programs, with their ladder scores"), ""].map((title) => h("th", {}, title)))), rows)),
    removed);
}

function draw() {
  fill(app, location.hash === "#projector" ? projectorPage() : teacherPage());
  update();
}

addEventListener("hashchange", draw);
draw();
for (;;) {
  await new Promise((resume) => setTimeout(resume, REFRESH_MS));
  if (!document.hidden) await refresh();
}
