// The editor of a machine that lacks CodeMirror: a text area, which shows no marks.
import { h } from "web/dom.js";
import { rich } from "web/language.js";

export class PlainEditor {
  #input;
  #on;

  /**
   * @param {import("../wire.js").About} about
   * @param {string} text
   * @param {import("./editor.js").Listeners} on
   * @param {boolean} [onlyShown] It is the Python beside some blocks.
   */
  constructor(about, text, on, onlyShown) {
    this.#on = on;
    this.#input = h("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off", "aria-label": about.file, oninput: () => on.changed() }, text);
    this.#input.readOnly = Boolean(onlyShown || about.lesson?.readOnly);
    this.element = h("div", "editor plain",
      h("p", "quiet", rich("For colours, completion and line numbers, run {command} on the machine that runs gladcode, and load this page again.",
        { command: h("code", {}, "gladcode setup") })), this.#input);
  }

  get text() {
    return this.#input.value;
  }

  /** @param {string} text */
  replace(text) {
    const { selectionStart } = this.#input;
    this.#input.value = text;
    this.#input.setSelectionRange(selectionStart, selectionStart);
    this.#on.changed();
  }

  setMarks() {}

  reveal() {}

  /** Selects the line, since nothing else shows which it is. @param {number} index */
  goTo(index) {
    const lines = this.text.split("\n"), end = lines.slice(0, index + 1).join("\n").length;
    this.#input.setSelectionRange(end - lines[index].length, end);
    this.#input.focus();
  }
}
