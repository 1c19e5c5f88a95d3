// Offers the API's names as the student types, and explains the one at the caret.
import { fill, h } from "web/dom.js";

/** @typedef {{name: string, signature: string, help: string}} Entry */

const WORD_AT_END = /[\p{L}_][\p{L}\p{N}_]*$/u;
const MOST_OFFERS = 8;

/**
 * Returns the entries that a typed word may stand for: those that start with it, then those that hold it.
 * @param {Entry[]} entries
 * @param {string} typed
 */
export function offersFor(entries, typed) {
  const at = (/** @type {Entry} */ { name }) => name.toLowerCase().indexOf(typed.toLowerCase());
  return [...entries.filter((entry) => at(entry) === 0), ...entries.filter((entry) => typed.length > 2 && at(entry) > 0)];
}

/**
 * Returns the names that the caret may be asking about, the likeliest first: the word that it touches,
 * then each call whose parenthesis is open.
 * @param {string} before The line up to the caret.
 * @param {string} after
 */
export function namesAt(before, after) {
  const calls = [];
  for (const { 0: found, 1: name } of before.matchAll(/([\p{L}\p{N}_]*)\s*\(|\)/gu)) {
    if (found === ")") calls.shift();
    else calls.unshift(name);
  }
  return [(before.match(WORD_AT_END)?.[0] ?? "") + (after.match(/^[\p{L}\p{N}_]*/u)?.[0] ?? ""), ...calls];
}

export class Completion {
  /** The line of help, to put under the editor. */
  help = h("p", { class: "help", role: "status" });
  #editor;
  #entries;
  #hint;
  #list = h("ul", { class: "offers", role: "listbox", hidden: "" });
  /** @type {Entry[]} */
  #offers = [];
  #chosen = 0;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {Entry[]} entries
   * @param {string} hint Shows while there is nothing to explain.
   */
  constructor(editor, entries, hint) {
    this.#editor = editor;
    this.#entries = entries;
    this.#hint = hint;
    editor.sheet.append(this.#list);
    const { input } = editor;
    input.addEventListener("keydown", (key) => this.#press(key));
    input.addEventListener("input", (change) => {
      const { inputType, data } = /** @type {InputEvent} */ (change);
      const typing = (inputType === "insertText" && data?.length === 1) || (inputType === "deleteContentBackward" && this.#offers.length > 0);
      this.#show(typing && this.#typed().length > 1 && this.#inCode() ? offersFor(entries, this.#typed()) : []);
    });
    input.addEventListener("keyup", () => this.#explain());
    for (const event of ["click", "blur"]) input.addEventListener(event, () => this.#show([]));
    this.#explain();
  }

  #typed() {
    return this.#editor.caret.before.match(WORD_AT_END)?.[0] ?? "";
  }

  /** Whether the caret ends a word that is neither a keyword nor part of a comment or a string. */
  #inCode() {
    const { line, before } = this.#editor.caret;
    let end = 0;
    for (const { kind, text } of this.#editor.lines[line]) {
      end += text.length;
      if (end >= before.length) return end === before.length && (kind === "name" || kind === "api");
    }
    return false;
  }

  /** @param {KeyboardEvent} key */
  #press(key) {
    const count = this.#offers.length;
    if (key.ctrlKey && key.key === " ") this.#show(offersFor(this.#entries, this.#typed()));
    else if (count === 0) return;
    else if (key.key === "ArrowDown") this.#show(this.#offers, (this.#chosen + 1) % count);
    else if (key.key === "ArrowUp") this.#show(this.#offers, (this.#chosen + count - 1) % count);
    else if (key.key === "Tab" || (key.key === "Enter" && this.#offers[this.#chosen].name !== this.#typed())) this.#accept(this.#offers[this.#chosen]);
    else if (key.key === "Escape") this.#show([]);
    else {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(key.key)) this.#show([]);
      return;
    }
    key.preventDefault();
  }

  /** @param {Entry} entry */
  #accept({ name }) {
    const to = this.#editor.input.selectionStart;
    this.#editor.apply({ from: to - this.#typed().length, to, insert: name });
    this.#show([]);
  }

  /**
   * @param {Entry[]} offers
   * @param {number} chosen
   */
  #show(offers, chosen = 0) {
    [this.#offers, this.#chosen] = [offers, chosen];
    this.#list.hidden = offers.length === 0;
    this.#explain();
    if (this.#list.hidden) return;
    const first = Math.max(chosen - MOST_OFFERS + 1, 0);
    fill(this.#list, offers.slice(first, first + MOST_OFFERS).map((entry) => h("li", {
      role: "option", "aria-selected": String(entry === offers[chosen]),
      onmousedown: (press) => {
        press.preventDefault(); // the text area keeps the focus
        this.#accept(entry);
      },
    }, entry.signature)));

    const { caret, rows, element: view } = this.#editor, row = rows[caret.line];
    const below = row.offsetTop + row.offsetHeight, height = this.#list.offsetHeight;
    const fitsBelow = below + height <= view.scrollTop + view.clientHeight;
    this.#list.style.top = `${fitsBelow ? below : Math.max(row.offsetTop - height, 0)}px`;
    this.#list.style.setProperty("--column", String(caret.before.replaceAll("\t", "    ").length - this.#typed().length));
  }

  #explain() {
    const { caret, text, input } = this.#editor;
    const named = namesAt(caret.before, text.slice(input.selectionStart, input.selectionStart + 80))
      .flatMap((name) => this.#entries.filter((entry) => entry.name === name));
    const entry = this.#offers[this.#chosen] ?? named[0];
    if (entry) fill(this.help, h("code", {}, entry.signature), " ", entry.help);
    else fill(this.help, this.#hint);
  }
}
