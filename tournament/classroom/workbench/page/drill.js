// A drill in the workbench: its task above the code, and how it went on all its seeds.
import { fill, h } from "web/dom.js";
import { say, t } from "web/language.js";

export class TaskPanel {
  element = h("section", { class: "task", hidden: "", tabindex: "0", "aria-label": t("Task") });
  #shown = "";

  /** @param {import("./server.js").Task} [drill] */
  show(drill) {
    const key = JSON.stringify(drill ?? null);
    if (key === this.#shown) return; // an open hint stays open
    this.#shown = key;
    this.element.hidden = !drill;
    const { title = "", task, hint } = drill ?? {};
    fill(this.element, h("h2", {}, h("bdi", {}, say(title))), task && h("p", {}, withCode(say(task))),
      hint && h("details", {}, h("summary", {}, t("Hint")), h("p", {}, withCode(say(hint)))));
  }
}

/** Sets what stands between backticks as code. @param {string} text */
const withCode = (text) => text.split(/`([^`]+)`/).map((piece, i) => (i % 2 ? h("code", {}, piece) : piece));

/**
 * @param {import("./server.js").Rung} result
 * @param {(rung: import("./server.js").Rung) => void} watch
 */
export function passes(result, watch) {
  const { wins, matches, beaten, loss = "", miss = "" } = result;
  return h("div", { class: beaten ? "passes passed" : "passes", role: "status" },
    h("b", {}, beaten ? t("Passed") : t("Not yet"), h("small", {}, t("{wins} of {matches} seeds", { wins, matches }))),
    h("p", {}, beaten ? t("Every goal is met, from every start that was tried.") : t("Seed {seed}: {miss}", { seed: loss, miss: say(miss) })),
    !beaten && h("button", { class: "button", onclick: () => watch(result) }, t("Watch it")));
}
