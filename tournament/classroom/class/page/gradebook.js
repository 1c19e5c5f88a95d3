// Students by assignments. A mark opens what is behind it, and lets the student hand in late.
import { openDialog } from "web/dialog.js";
import { h } from "web/dom.js";
import { language, say, t } from "web/language.js";
import { ask } from "workbench/server.js";
import { listing, redrawing, smallButton, Trouble } from "./parts.js";
import { marksOf, scoreWords } from "./standing.js";

/** @typedef {import("./wire.js").Standing} Standing */

/** @param {import("./parts.js").Controls} controls */
export function gradebookPart({ change }) {
  const heads = h("tr"), rows = h("tbody");
  /** @type {import("./teacher.js").Overview} */
  let overview;
  /** Brings the open dialog up to date. */
  let updateDialog = () => {};
  const assignmentOf = (/** @type {string} */ id) => overview.assignments.find((each) => each.id === id);

  /** @type {(id: string, name: string, standing: Standing) => void} */
  function showMarks(id, name, standing) {
    const trouble = new Trouble(), body = h("div", "behind-mark"), { assignment } = standing;
    const path = `students/${encodeURIComponent(id)}/assignments/${encodeURIComponent(assignment)}`;
    const setLate = (/** @type {string} */ method) => change(trouble.guard(() => ask(method, `${path}/late`)));
    const draw = redrawing(body, () => [
      standing.takes && !standing.live && h("p", "quiet", assignmentOf(assignment)?.open ? t("Nothing is handed in yet.") : t("They may hand in late, and have not yet.")),
      ...marksOf(standing, path, trouble),
      standing.final && h("div", "line", standing.takes ? smallButton(t("Close the late hand-in"), setLate("DELETE")) : smallButton(t("Let them hand in late"), setLate("PUT")),
        h("span", "quiet", t("Once closed, a late hand-in counts in place of the earlier one. Both are kept.")))]);
    updateDialog = () => {
      standing = overview.students.find((student) => student.id === id)?.standings.find((each) => each.assignment === assignment) ?? standing;
      draw(standing);
    };
    updateDialog();
    openDialog(`${name} · ${say(assignmentOf(assignment)?.title ?? "")}`, trouble.element, body).classList.add("outlasts-round");
  }

  const drawHeads = redrawing(heads, () => [h("th", {}, t("Student")),
    ...overview.assignments.map(({ title, kept }) => h("th", { title: say(title) }, h("bdi", {}, say(title)), h("small", "quiet", kept ? t("closed") : t("not final"))))]);
  const drawRows = listing(rows, (/** @type {{id: string, name: string, standings: Standing[]}} */ { id, name, standings }) =>
    h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name)), standings.map((standing) => {
      const { final, takes, kept, live } = standing, counted = final ? kept.at(-1) : live;
      const note = (final && takes && t("may be late")) || (final && !counted && t("nothing")) || (counted?.late && t("late"));
      return h("td", {}, h("button", { class: `${final ? "final" : "quiet"}${counted?.problem ? " broken" : ""}`, onclick: () => showMarks(id, name, standing) },
        scoreWords(standing), note && h("small", {}, note)));
    })));

  return {
    elements: [h("section", "box",
      h("div", "line", h("a", { class: "button", href: `gradebook.csv?lang=${language}` }, t("Download as CSV")),
        h("span", "quiet", t("Click a mark for its files and losses. A red one has a program that failed or forfeited."))),
      h("div", { class: "gradebook", tabindex: "0" }, h("table", {}, h("thead", {}, heads), rows)))],
    /** @param {import("./teacher.js").Overview} fresh */
    update(fresh) {
      overview = fresh;
      drawHeads(overview.assignments.map(({ title, kept }) => [title, kept]));
      drawRows(overview.students.map(({ id, name, standings }) => ({ id, name, standings })));
      updateDialog();
    },
  };
}
