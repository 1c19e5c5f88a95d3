// One student on the teacher's page.
import { openDialog } from "web/dialog.js";
import { h } from "web/dom.js";
import { say, t } from "web/language.js";
import { ask } from "workbench/server.js";
import { grouped } from "./parts.js";

/**
 * @typedef {object} Program It has a score or a problem, or neither while it waits for the ladder.
 * @property {string} name
 * @property {boolean} handedIn
 * @property {number} [score]
 * @property {import("web/language.js").Message} [problem]
 * @property {boolean} [plays] The problem is only with its mark.
 *
 * @typedef {{id: string, name: string, programs: Program[], trouble?: import("web/language.js").Message}} Student
 */

/**
 * @param {Student} student
 * @param {(action: () => Promise<unknown>) => () => void} change Makes a listener of an action.
 */
export function studentRow({ id, name, programs, trouble }, change) {
  const path = `students/${id}`;
  /** @type {(label: string, action: () => Promise<unknown>) => HTMLElement} */
  const button = (label, action) => h("button", { class: "button small", onclick: change(action) }, label);

  /** @param {Program} program */
  const chip = ({ name: file, handedIn, score, problem, plays }) => h("button", {
    class: `program${handedIn ? " handed-in" : ""}${problem ? " broken" : ""}`, title: t("Show the source"),
    onclick: change(async () => {
      const source = await ask("GET", `${path}/programs/${encodeURIComponent(file)}`);
      const copy = (/** @type {string} */ text) => h("pre", { class: "listing", tabindex: "0" }, text);
      const differs = handedIn && source.handedIn !== source.saved;
      openDialog(`${name}: ${file}`, problem && h("p", "notice", say(problem)),
        differs && h("h3", {}, t("As handed in")), differs && copy(source.handedIn), differs && h("h3", {}, t("As saved since")), copy(source.saved));
    }),
  }, h("bdi", {}, file), h("b", {}, plays ? t("no score") : problem ? t("does not play") : (score ?? "…")), handedIn && h("small", {}, t("Handed in")));

  return h("tr", {}, h("td", {}, h("b", {}, h("bdi", {}, name))),
    h("td", {}, h("div", "line", programs.length > 0 ? programs.map(chip) : h("span", "quiet", t("none yet"))), trouble && h("p", "notice", say(trouble))),
    h("td", {}, h("div", "line tools-of-student",
      button(t("Rename"), async () => {
        const renamed = prompt(t("A new name for {name}:", { name }), name);
        if (renamed) await ask("PUT", `${path}/name`, { name: renamed });
      }),
      button(t("New key"), async () => {
        if (!confirm(t("Give {name} a new key? The old one stops working.", { name }))) return;
        openDialog(t("The new key of {name}", { name }), h("p", "secret", grouped(await ask("POST", `${path}/key`))));
      }),
      button(t("Remove"), async () => {
        const files = programs.filter(({ handedIn }) => handedIn).map((program) => program.name).join(", ");
        const warning = files && t("{name} has handed in {files}, which will be left out of the marks and the cup.", { name, files });
        if (confirm(`${warning}\n\n${t("Remove {name}? You can undo it at the foot of this page.", { name })}`.trim())) await ask("DELETE", path);
      }))));
}

/**
 * @param {{id: string, name: string}} student
 * @param {(action: () => Promise<unknown>) => () => void} change
 */
export const removedRow = ({ id, name }, change) => h("p", "line", h("b", {}, h("bdi", {}, name)),
  h("button", { class: "button small", onclick: change(() => ask("POST", `removed/${encodeURIComponent(id)}/back`)) }, t("Bring back")));
