// A plain text area, so that typing, selecting and undo are the browser's own.
// Its letters are transparent, and a coloured copy of each line lies beneath.
import { h } from "web/dom.js";
import { breakLine, shift, unindent } from "./indent.js";
import { tokenize } from "./tokens.js";

/**
 * @typedef {object} Listeners
 * @property {() => void} changed
 * @property {(index: number) => void} clickedLine In the text.
 * @property {(index: number) => void} clickedNumber In the margin.
 */

export class Editor {
  /** The tokens of each line. @type {import("./tokens.js").Token[][]} */
  lines = [];
  /** The text area. */
  input;
  /** Holds the lines and the text area, and whatever floats over them. */
  sheet;
  #syntax;
  #isApi;
  #rows = h("div", { class: "rows", "aria-hidden": "true" });
  /** What each row shows, so that typing draws only the rows that change. @type {string[]} */
  #drawn = [];
  /** After Escape, Tab leaves the editor, as keyboard users expect. */
  #tabLeaves = false;

  /**
   * @param {import("./tokens.js").Syntax} syntax
   * @param {(name: string) => boolean} isApi
   * @param {string} label
   * @param {Listeners} on
   */
  constructor(syntax, isApi, label, on) {
    this.#syntax = syntax;
    this.#isApi = isApi;
    this.input = h("textarea", {
      wrap: "off", spellcheck: "false", autocapitalize: "off", autocomplete: "off", "aria-label": label,
      oninput: () => {
        this.#draw();
        on.changed();
      },
      onclick: () => on.clickedLine(this.caret.line),
    });
    this.#rows.addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest(".row");
      if (row) on.clickedNumber([...this.#rows.children].indexOf(row));
    });
    this.sheet = h("div", "sheet", this.#rows, this.input);
    // On the sheet, so that a listener on the text area can take a key first.
    this.sheet.addEventListener("keydown", (key) => this.#press(key));
    this.element = h("div", "editor", this.sheet);
  }

  get text() {
    return this.input.value;
  }

  /** Where the caret is, counted from 0, and the text of its line up to there. */
  get caret() {
    const before = this.text.slice(0, this.input.selectionStart).split("\n");
    return { line: before.length - 1, before: before[before.length - 1] };
  }

  /** The element of each line. */
  get rows() {
    return /** @type {HTMLElement[]} */ ([...this.#rows.children]);
  }

  /** Shows the first text, which cannot be undone. @param {string} text */
  open(text) {
    this.input.value = text;
    this.input.setSelectionRange(0, 0);
    this.#draw();
  }

  /** Replaces all the text as one step that can be undone, and keeps the place. @param {string} text */
  replace(text) {
    const { selectionStart } = this.input, { scrollTop } = this.element, focused = document.activeElement;
    this.apply({ from: 0, to: this.text.length, insert: text });
    this.input.setSelectionRange(selectionStart, selectionStart);
    this.element.scrollTop = scrollTop;
    if (focused === this.input) return;
    this.input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  /** @param {import("./indent.js").Edit} edit */
  apply({ from, to, insert, select }) {
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(from, to);
    // execCommand is the only way to change a text area that keeps its undo history.
    if (insert || from < to) document.execCommand(insert ? "insertText" : "delete", false, insert);
    if (select) this.input.setSelectionRange(from, from + insert.length);
  }

  /** Scrolls a line into view. @param {number} index */
  reveal(index) {
    const row = this.rows[index], view = this.element;
    if (!row) return;
    const hidden = row.offsetTop < view.scrollTop || row.offsetTop + row.offsetHeight > view.scrollTop + view.clientHeight;
    if (hidden) view.scrollTop = row.offsetTop - view.clientHeight / 2;
  }

  /**
   * Puts the caret on a line, counted from 0.
   * @param {number} index
   * @param {number} column
   */
  goTo(index, column) {
    const lines = this.text.split("\n");
    const at = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0) + Math.min(column, lines[index]?.length ?? 0);
    this.input.setSelectionRange(at, at);
    this.input.focus({ preventScroll: true });
    this.reveal(index);
  }

  /** @param {KeyboardEvent} key */
  #press(key) {
    const tabLeaves = this.#tabLeaves;
    if (key.key !== "Shift") this.#tabLeaves = key.key === "Escape";
    // AltGr, which types "}" on many keyboards, is reported as Ctrl with Alt.
    if (key.defaultPrevented || key.isComposing || key.metaKey || key.ctrlKey !== key.altKey) return;
    const caret = { text: this.text, start: this.input.selectionStart, end: this.input.selectionEnd };
    let edit;
    if (key.key === "Enter") edit = breakLine(caret, this.#syntax);
    if (key.key === "Tab" && !tabLeaves) edit = shift(caret, key.shiftKey);
    if (key.key === "Backspace") edit = unindent(caret, "");
    if (key.key === "}") edit = unindent(caret, "}");
    if (!edit) return;
    key.preventDefault();
    this.apply(edit);
    this.reveal(this.caret.line);
  }

  #draw() {
    this.lines = tokenize(this.text, this.#syntax, this.#isApi);
    const wanted = this.lines.map((tokens) => JSON.stringify(tokens)), drawn = this.#drawn, rows = this.rows;
    let head = 0, tail = 0;
    const shorter = Math.min(wanted.length, drawn.length);
    while (head < shorter && wanted[head] === drawn[head]) head++;
    while (head + tail < shorter && wanted.at(-1 - tail) === drawn.at(-1 - tail)) tail++;

    const fresh = document.createDocumentFragment();
    for (const tokens of this.lines.slice(head, wanted.length - tail)) {
      fresh.append(h("div", "row", tokens.map(({ kind, text }) => (kind === "plain" || kind === "name" ? text : h("span", kind, text)))));
    }
    this.#rows.insertBefore(fresh, rows[drawn.length - tail] ?? null);
    rows.slice(head, drawn.length - tail).forEach((row) => row.remove());
    this.#drawn = wanted;
    // The sheet has grown to fit, so the text area need not stay scrolled within it.
    this.input.scrollTo(0, 0);
  }
}
