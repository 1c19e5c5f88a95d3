// The task of a drill or an assignment, with its examples and its hint.
import { fill, h } from "web/dom.js";
import { say, t } from "web/language.js";

/** An example: a line of three backticks and perhaps a language, the code, and three backticks again. */
const EXAMPLE = /^```(\w*)\n([^]*?)\n```$/m;

/**
 * Returns a text's paragraphs and examples. If some are in the program's language, those in others are left out.
 * @param {string} text
 * @param {string} language
 */
function withExamples(text, language) {
  if (language === "blocks" && !text.includes("```blocks\n")) language = "python"; // it is shown beside them
  const pieces = text.split(EXAMPLE), hasOwn = pieces.some((piece, i) => i % 3 === 1 && piece === language);
  return pieces.flatMap(/** @returns {HTMLElement[]} */ (piece, i) => {
    if (i % 3 === 0) return piece.trim() ? [h("p", {}, withCode(piece.trim()))] : [];
    return i % 3 === 2 && (!hasOwn || [language, ""].includes(pieces[i - 1])) ? [h("pre", {}, piece)] : [];
  });
}

/** Whether a text was copied from an example on the page. @param {string} text */
export const isFromExample = (text) =>
  [...document.querySelectorAll(".task pre")].some((example) => example.textContent?.includes(text.replaceAll("\r", "").trimEnd()));

export class TaskPanel {
  element = h("section", { class: "task", hidden: "", tabindex: "0", "aria-label": t("Task") });
  #shown = "";
  #language;

  /** @param {string} language The program's, such as "python". */
  constructor(language) {
    this.#language = language;
  }

  /** @param {import("./wire.js").Task} [drill] */
  show(drill) {
    const key = JSON.stringify(drill ?? null);
    if (key === this.#shown) return; // an open hint stays open
    this.#shown = key;
    this.element.hidden = !drill;
    const { title = "", task, hint } = drill ?? {};
    // The title folds the task away, which leaves its room to the editor.
    const fold = h("button", { "aria-expanded": "true", onclick: () => (fold.ariaExpanded = String(fold.ariaExpanded === "false")) }, h("bdi", {}, say(title)));
    fill(this.element, h("h2", {}, fold), task && withExamples(say(task), this.#language),
      hint && h("details", {}, h("summary", {}, t("Hint")), withExamples(say(hint), this.#language)));
  }
}

/** Sets what stands between backticks as code. @param {string} text */
const withCode = (text) => text.split(/`([^`]+)`/).map((piece, i) => (i % 2 ? h("code", {}, piece) : piece));
