// The teacher's list of assignments.
import { h } from "web/dom.js";
import { language, say, t } from "web/language.js";
import { ask } from "workbench/server.js";
import { editBrief } from "./brief.js";
import { marksControls } from "./marks.js";
import { boldName, listing, smallButton, table } from "./parts.js";
import { stateWords } from "./standing.js";

/** @typedef {import("./wire.js").Assignment & {handIns: number, of: number}} Row */

/** @param {import("./parts.js").Controls} controls */
export function assignmentsPart({ trouble, change }) {
  const marks = marksControls(trouble), rows = h("tbody");

  /** @param {Row} assignment */
  function row(assignment) {
    const { id, open, kept, brief, marking, problem, handIns, of } = assignment, title = say(assignment.title), path = `assignments/${encodeURIComponent(id)}`;
    const close = change(async () => confirm(t("Close “{title}”? Its hand-ins and their marks are then kept for good. Handed in: {n}.", { title, n: handIns })) && ask("POST", `${path}/close`));
    const remove = change(async () => confirm(t("Delete {name}?", { name: title })) && ask("DELETE", path));
    const fault = problem ?? marking?.problem;
    return h("tr", {}, h("td", {}, boldName(title), h("br"), h("small", "quiet", `assignments/${id}`)),
      h("td", {}, stateWords(assignment), marking && h("p", "quiet", marking.of > 0 ? t("Marking: {n} of {of}", { n: marking.marked, of: marking.of }) : t("Marking…")),
        fault && h("p", "notice", say(fault))),
      h("td", "count", `${handIns}/${of}`),
      h("td", {}, h("div", "line",
        open && handIns === 0 && smallButton(t("Delete"), remove),
        (open || (!kept && fault)) && smallButton(t("Edit"), change(() => editBrief(brief, title, (edited) => ask("PUT", path, edited)))),
        open && smallButton(t("Close hand-ins"), close), marks.buttonFor(id),
        h("a", { class: "button small", href: `copies?assignment=${encodeURIComponent(id)}&lang=${language}`, target: "_blank" }, t("Copies")))));
  }

  const draw = listing(rows, row);
  const add = change(() => editBrief({ title: "", task: "", against: [] }, "", (brief) => ask("POST", "assignments", brief)));
  const course = h("button", { class: "button", onclick: change(() => ask("POST", "course")) }, t("Add the course's drills"));
  return {
    elements: [h("section", "box assignments", h("div", "line", h("button", { class: "button main", onclick: add }, t("New assignment")), course),
      marks.progress, table([t("Assignment"), t("State"), t("Hand-ins"), ""], rows))],
    /** @param {import("./teacher.js").Overview} overview */
    update({ assignments, students, offersCourse }) {
      course.hidden = !offersCourse;
      const standings = students.flatMap((student) => student.standings).filter(({ handedIn, kept }) => handedIn.length + kept.length > 0);
      draw(assignments.map((each) => ({ ...each, handIns: standings.filter(({ assignment }) => assignment === each.id).length, of: students.length })));
    },
  };
}
