// The form in which the teacher sets an assignment.
import { openDialog } from "web/dialog.js";
import { fill, h, setText } from "web/dom.js";
import { t } from "web/language.js";
import { ask } from "workbench/server.js";
import { eachChosen, smallButton, Trouble } from "./parts.js";
import { when } from "./standing.js";

/** @typedef {import("./wire.js").Brief} Brief */

const MS_A_MINUTE = 60_000;

/** Writes a moment as this browser's clock shows it, as its field takes it. @param {Date} moment */
const onLocalClock = (moment) => new Date(moment.getTime() - moment.getTimezoneOffset() * MS_A_MINUTE).toISOString().slice(0, "2000-01-01T00:00".length);

/** Writes a moment with the offset from UTC that this browser has on that day. @param {Date} moment */
function withOffset(moment) {
  const minutes = -moment.getTimezoneOffset(), twoDigits = (/** @type {number} */ n) => String(Math.floor(n)).padStart(2, "0");
  return `${onLocalClock(moment)}:00${minutes < 0 ? "-" : "+"}${twoDigits(Math.abs(minutes) / 60)}:${twoDigits(Math.abs(minutes) % 60)}`;
}

/**
 * Returns once the form is closed, saved or not.
 * @param {Brief} brief
 * @param {string} shownTitle What the assignment is called if it has no title of its own.
 * @param {(brief: Brief) => Promise<unknown>} save
 */
export async function editBrief(brief, shownTitle, save) {
  const trouble = new Trouble(), offers = h("div", "offers");
  const title = h("input", { type: "text", value: brief.title, placeholder: shownTitle, autocomplete: "off" }), task = h("textarea", { rows: "5" }, brief.task);
  const deadline = h("input", { type: "datetime-local", value: brief.deadline ? onLocalClock(new Date(brief.deadline)) : "" });
  // The field has the browser's order of day and month, which may not be the teacher's.
  const inWords = h("output"), sayDeadline = () => setText(inWords, deadline.value && when(deadline.value));
  deadline.addEventListener("input", sayDeadline);
  sayDeadline();
  /** They keep the order in which they were ticked, which is that of the rungs. */
  const against = new Set(brief.against);
  const drawOffers = async () => fill(offers, [...new Set([...brief.against, ...(await ask("GET", "offers"))])].map((path) => {
    const box = h("input", { type: "checkbox", onchange: () => (box.checked ? against.add(path) : against.delete(path)) });
    box.checked = against.has(path);
    return h("label", {}, box, h("bdi", {}, path));
  }));
  const upload = trouble.guard(() => eachChosen(chooser, async (file) => against.add(await ask("PUT", `offers/${encodeURIComponent(file.name)}`, file))).finally(drawOffers));
  /** @type {HTMLInputElement} */
  const chooser = h("input", { type: "file", multiple: "", hidden: "", onchange: upload });
  const submit = trouble.guard(async () => {
    // A deadline that was not touched keeps its offset, and its hour on the night that the clocks go back.
    const moment = deadline.value === deadline.defaultValue ? brief.deadline : deadline.value ? withOffset(new Date(deadline.value)) : undefined;
    button.disabled = true;
    await save({ title: title.value, task: task.value, against: [...against], deadline: moment }).finally(() => (button.disabled = false));
    dialog.close();
  });
  const button = h("button", "button main", t("Save"));

  await drawOffers();
  const dialog = openDialog(t("Assignment"), h("form", { class: "class brief", onsubmit: submit },
    h("label", "field", t("Title"), title), h("label", "field", t("Description"), task),
    h("label", "field", t("Deadline, if any, in your time zone ({zone})", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone }), h("span", "line", deadline, inWords)),
    h("fieldset", {}, h("legend", "quiet", t("Marked against these drills and rivals or, with none ticked, the ladder")), offers,
      smallButton(t("Upload drills or rivals"), () => chooser.click()), chooser),
    trouble.element, button));
  // A selection that is dragged out of a field ends as a click beside the form, which must not throw the typing away.
  dialog.addEventListener("click", (click) => click.target === dialog && click.stopImmediatePropagation(), { capture: true });
  title.focus();
  await new Promise((closed) => dialog.addEventListener("close", closed));
}
