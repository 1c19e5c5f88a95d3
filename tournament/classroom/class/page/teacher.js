// The teacher's page, and the card for the projector, which shows nothing private.
import { alertNotice, app, fill, h, setText } from "web/dom.js";
import { t } from "web/language.js";
import { ask, poll } from "workbench/server.js";
import { assignmentsPart } from "./assignments.js";
import { cupPart } from "./cup.js";
import { gradebookPart } from "./gradebook.js";
import { asking, classPage, grouped, REFRESH_MS, Trouble } from "./parts.js";
import { joinedWords, studentsPart } from "./students.js";

/**
 * @typedef {object} Overview
 * @property {string} title
 * @property {string} code
 * @property {string[]} addresses Where students reach this machine, the likeliest first.
 * @property {boolean} open Whether other machines can.
 * @property {boolean} joiningClosed
 * @property {boolean} offersCourse
 * @property {import("./wire.js").Assignment[]} assignments
 * @property {import("./wire.js").Progress[]} students
 * @property {{id: string, name: string}[]} removed
 * @property {{assignment?: string, outOfDate?: boolean} | null} cup The one that the show opens.
 *
 * @typedef {{elements: HTMLElement[], update: (overview: Overview) => void}} Part
 */

const trouble = new Trouble(), offline = alertNotice(), askForOverview = asking("overview");
/** @type {Overview} */
let overview = await askForOverview();
document.title = `${overview.title} · gladcode`;
/** Draws the parts that change. */
let update = () => {};

async function refresh() {
  const fresh = await askForOverview().catch(({ message }) => setText(offline, message));
  if (!fresh) return;
  setText(offline, "");
  overview = fresh;
  update();
}

/** Returns a listener that makes a change, and then shows the class as it is. @param {() => Promise<unknown>} action */
const change = (action) => trouble.guard(() => action().finally(refresh));

const notInRoomNotice = () => !overview.open && h("p", "notice", t("Only this machine can reach the class. For the room, start it again with --room."));

function projectorPage() {
  const count = h("p", "quiet"), qr = h("img", { alt: t("QR code of the address") }), address = h("p", "address");
  const show = trouble.guard(async () => {
    setText(address, overview.addresses[choice.selectedIndex]);
    qr.src = await ask("GET", `qr?address=${choice.selectedIndex}`);
  });
  const choice = h("select", { onchange: show, "aria-label": t("Address") }, overview.addresses.map((each) => h("option", {}, each)));
  choice.hidden = overview.addresses.length < 2;
  show();
  update = () => setText(count, joinedWords(overview.students.length));
  return h("main", "class projector", h("h1", {}, h("bdi", {}, overview.title)), trouble.element, notInRoomNotice(),
    h("div", "way-in", qr, h("div", {}, h("h2", {}, t("Address")), address, h("h2", {}, t("Class code")), h("p", "secret", grouped(overview.code)), count, choice)));
}

/** @returns {Part} */
function joiningPart() {
  /** @type {HTMLInputElement} */
  const closed = h("input", {
    type: "checkbox",
    onchange: change(async () => {
      const wanted = closed.checked;
      closed.indeterminate = true; // until the server has answered
      try {
        await ask("PUT", "joining", { closed: wanted });
        overview.joiningClosed = wanted;
      } finally {
        closed.indeterminate = false;
        update();
      }
    }),
  });
  return {
    elements: [h("section", "box", h("h2", {}, t("Joining")), h("div", "line", h("b", {}, overview.addresses[0]), h("span", "secret", grouped(overview.code)),
      h("a", { class: "button", href: "#projector", target: "_blank" }, t("Show on the projector")), h("label", {}, closed, t("Close joining"))))],
    update: () => (closed.checked = overview.joiningClosed),
  };
}

/** @type {{hash: string, label: string, parts: ((controls: import("./parts.js").Controls) => Part)[]}[]} */
const TABS = [
  { hash: "#lesson", label: t("Lesson"), parts: [joiningPart, studentsPart] },
  { hash: "#assignments", label: t("Assignments and cup"), parts: [assignmentsPart, cupPart] },
  { hash: "#gradebook", label: t("Gradebook"), parts: [gradebookPart] },
];

function teacherPage() {
  const tab = TABS.find(({ hash }) => hash === location.hash) ?? TABS[0], parts = tab.parts.map((make) => make({ trouble, change }));
  update = () => parts.forEach((part) => part.update(overview));
  const tabs = h("nav", "line", TABS.map((each) => h("a", { class: each === tab ? "button main" : "button", href: each.hash, "aria-current": String(each === tab) }, each.label)));
  const page = classPage(overview.title, [tabs], offline, trouble.element, tab === TABS[0] && notInRoomNotice(), ...parts.flatMap(({ elements }) => elements));
  page.classList.add("teacher");
  return page;
}

function draw() {
  fill(app, location.hash === "#projector" ? projectorPage() : teacherPage());
  update();
}

addEventListener("hashchange", draw);
draw();
poll(REFRESH_MS, refresh);
