// The teacher's list of students during a lesson: who is stuck and why, and then everyone.
import { openDialog } from "web/dialog.js";
import { h, setText } from "web/dom.js";
import { plural, say, t } from "web/language.js";
import { ask } from "workbench/server.js";
import { boldName, grouped, listing, smallButton, table } from "./parts.js";

/** @typedef {import("./wire.js").Progress} Progress */

/** The others are folded away. */
const MOST_PROGRAMS_SHOWN = 3;

/** @param {number} n */
export const joinedWords = (n) => plural(n, "{n} student has joined", "{n} students have joined");

/** @param {import("./parts.js").Controls} controls */
export function studentsPart({ change }) {
  const stuckRows = h("tbody"), rows = h("tbody"), removedRows = h("div"), count = h("h2"), stuckCount = h("h2");
  const stuck = h("section", "box stuck", stuckCount, h("table", {}, stuckRows)), removed = h("section", "box", h("h2", {}, t("Removed")), removedRows);
  const drawStuck = listing(stuckRows, stuckRow), drawAll = listing(rows, (/** @type {Progress} */ student) => studentRow(student, change));
  const drawRemoved = listing(removedRows, (/** @type {{id: string, name: string}} */ { id, name }) =>
    h("p", "line", boldName(name), smallButton(t("Bring back"), change(() => ask("POST", `removed/${encodeURIComponent(id)}/back`)))));
  return {
    elements: [stuck, h("section", "box", count, table([t("Student"), t("Programs, the last saved first"), ""], rows)), removed],
    /** @param {import("./teacher.js").Overview} overview */
    update({ students, removed: former }) {
      const inTrouble = students.filter((student) => student.stuck);
      [stuck.hidden, removed.hidden] = [inTrouble.length === 0, former.length === 0];
      setText(stuckCount, plural(inTrouble.length, "{n} student is stuck", "{n} students are stuck"));
      setText(count, joinedWords(students.length));
      drawStuck(inTrouble);
      drawAll(students);
      drawRemoved(former);
    },
  };
}

/** @type {(id: string, file: string) => string} */
const workbenchLink = (id, file) => `students/${encodeURIComponent(id)}/programs/${encodeURIComponent(file)}/bench/`;

/** @param {Progress} student */
function stuckRow({ id, name, programs, stuck = "" }) {
  const program = programs.find(({ mark }) => mark?.problem) ?? programs[0];
  return h("tr", {}, h("td", {}, boldName(name)), h("td", "why", say(stuck)),
    h("td", {}, program && h("div", "line", h("a", { class: "button small", href: workbenchLink(id, program.name), target: "_blank" }, t("Open the workbench")))));
}

/** @param {import("./wire.js").Mark} mark */
function markWords({ waiting, plays, score }) {
  if (waiting) return "…";
  return plays ? (score ?? t("no score")) : t("does not play");
}

/**
 * @param {Progress} student
 * @param {import("./parts.js").Controls["change"]} change
 */
function studentRow({ id, name, programs, standings, trouble }, change) {
  const path = `students/${encodeURIComponent(id)}`;
  const chips = programs.map(({ name: file, handedIn, mark }) => h("a", {
    class: `program${handedIn ? " handed-in" : ""}${mark?.problem ? " broken" : ""}`, title: t("Open the workbench"), href: workbenchLink(id, file), target: "_blank",
  }, h("bdi", {}, file), mark && h("b", {}, markWords(mark)), handedIn && h("small", {}, t("Handed in"))));
  const folded = chips.splice(MOST_PROGRAMS_SHOWN);

  return h("tr", {}, h("td", {}, boldName(name)),
    h("td", {}, h("div", "line", chips.length > 0 ? chips : h("span", "quiet", t("none yet")),
      folded.length > 0 && h("details", {}, h("summary", "quiet", t("and {n} more", { n: folded.length })), h("div", "line", folded))),
    trouble && h("p", "notice", say(trouble))),
    h("td", {}, h("div", "line tools-of-student",
      smallButton(t("Rename"), change(async () => {
        const renamed = prompt(t("A new name for {name}:", { name }), name);
        if (renamed) await ask("PUT", `${path}/name`, { name: renamed });
      })),
      smallButton(t("New key"), change(async () => {
        if (!confirm(t("Give {name} a new key? The old one stops working.", { name }))) return;
        openDialog(t("The new key of {name}", { name }), h("p", "secret", grouped(await ask("POST", `${path}/key`))));
      })),
      smallButton(t("Remove"), change(async () => {
        const files = [...new Set(standings.flatMap(({ handedIn }) => handedIn))].join(", ");
        const warnings = [files && t("{name} has handed in {files}, which will be left out of the marks and the cup.", { name, files }),
          standings.some(({ kept }) => kept.length > 0) && t("Their closed marks stay on disk, but leave the gradebook.")];
        if (confirm([...warnings, t("Remove {name}? You can undo it at the foot of this page.", { name })].filter(Boolean).join("\n\n"))) await ask("DELETE", path);
      })))));
}
