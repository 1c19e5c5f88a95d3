// The editor of sources: CodeMirror, with this page's marks, completion and words.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching, forceParsing, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h } from "web/dom.js";
import { isFromExample } from "../drill.js";
import { completion } from "./completion.js";
import { marking, setMarks } from "./marks.js";
import { PHRASES } from "./phrases.js";

/** @typedef {import("@codemirror/language").Language} Language */

/** @param {string} name As `gladcode new --lang` takes it. @returns {Promise<Language>} */
export async function loadLanguage(name) {
  switch (name) {
    case "python": return (await import("@codemirror/lang-python")).pythonLanguage;
    case "go": return (await import("@codemirror/lang-go")).goLanguage;
    case "rust": return (await import("@codemirror/lang-rust")).rustLanguage;
    case "assemblyscript": return (await import("@codemirror/lang-javascript")).typescriptLanguage;
    default: return (await import("@codemirror/lang-cpp")).cppLanguage;
  }
}

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "#9b8d79" },
  { tag: [tags.string, tags.character], color: "#a9d98a" },
  { tag: tags.meta, color: "#c9a0dc" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ffab70" },
  { tag: [tags.keyword, tags.standard(tags.typeName)], color: "#ff8fa3" },
]);

/** Finds how the first function's body is indented. In Python, a new line that did otherwise would be an error. */
const FIRST_INDENT = /^(?:\w.{0,200}\).{0,50}[:{]|\{) *\n+(\t| {1,8})\S/m;

/** Indenting needs the syntax tree, which a busy machine may not have finished. The usual Enter then follows. */
const PARSE_FIRST = { key: "Enter", run: (/** @type {EditorView} */ view) => (forceParsing(view, view.state.selection.main.to, 500), false) };

/** Where braces say how deep a line is, its first letter takes an empty line there. */
const INDENT_EMPTY_LINES = EditorState.languageData.of(() => [{ indentOnInput: /^\w$/ }]);

/** A task's example starts at the margin. Pasted further in, all its lines go as far in as the first. */
const INDENT_EXAMPLES = EditorView.clipboardInputFilter.of((text, { doc, selection: { main } }) => {
  const before = doc.sliceString(doc.lineAt(main.from).from, main.from);
  return !before.trim() && isFromExample(text) ? text.replace(/\n(?=.)/g, `\n${before}`) : text;
});

export class CodeEditor {
  element = h("div", "editor");
  #view;

  /**
   * @param {import("../wire.js").About} about
   * @param {Language} language
   * @param {string} text
   * @param {import("./editor.js").Listeners} on
   * @param {boolean} [onlyShown] It is the Python beside some blocks.
   */
  constructor(about, language, text, on, onlyShown) {
    const entries = new Map(about.entries.map((entry) => [entry.name, entry]));
    /** @type {(position: number) => number} */
    const indexAt = (position) => this.#view.state.doc.lineAt(position).number - 1;
    // Brackets are not closed for the student: a program that is copied from a sheet, key by key, would get them twice.
    this.#view = new EditorView({
      parent: this.element,
      doc: text,
      extensions: [
        language, syntaxHighlighting(COLOURS), bracketMatching(), highlightSpecialChars(), history(), search({ top: true }),
        indentOnInput(), indentUnit.compute(["doc"], ({ doc }) => FIRST_INDENT.exec(doc.toString())?.[1] ?? "    "),
        INDENT_EXAMPLES, about.language === "python" ? [] : INDENT_EMPTY_LINES,
        onlyShown ? EditorView.editable.of(false) : completion(entries, on.explain), marking(entries),
        keymap.of([PARSE_FIRST, ...defaultKeymap, ...historyKeymap, ...searchKeymap, { key: "Tab", run: indentMore, shift: indentLess }]),
        lineNumbers({ domEventHandlers: { click: (_, line) => (on.clickedNumber(indexAt(line.from)), true) } }),
        EditorView.domEventHandlers({ click: (_, view) => on.clickedLine(indexAt(view.state.selection.main.head)) }),
        EditorView.updateListener.of((update) => update.docChanged && on.changed()),
        EditorView.contentAttributes.of({ "aria-label": about.file }),
        EditorView.cspNonce.of(/** @type {HTMLElement} */ (document.querySelector("style[nonce]")).nonce ?? ""),
        EditorState.readOnly.of(Boolean(onlyShown || about.lesson?.readOnly)), EditorView.darkTheme.of(true), EditorState.phrases.of(PHRASES),
      ],
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** It is one step to undo. Only the part that differs is replaced, which keeps the caret and the view in place. @param {string} text */
  replace(text) {
    const old = this.text, shorter = Math.min(old.length, text.length);
    let head = 0, tail = 0;
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({ changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) }, annotations: isolateHistory.of("full") });
  }

  /** @param {import("./editor.js").Marks} marks */
  setMarks(marks) {
    this.#view.dispatch({ effects: setMarks.of(marks) });
  }

  /** @param {number} index */
  reveal(index) {
    const { state, scrollDOM: scroller } = this.#view;
    if (index < 0 || index >= state.doc.lines) return;
    // CodeMirror's own way would scroll the whole page too, away from the arena on a phone.
    const { top, bottom } = this.#view.lineBlockAt(state.doc.line(index + 1).from);
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) scroller.scrollTop = top - scroller.clientHeight / 2;
  }

  /**
   * @param {number} index
   * @param {number} column
   */
  goTo(index, column) {
    const { from, to } = this.#view.state.doc.line(index + 1);
    this.#view.dispatch({ selection: { anchor: Math.min(from + column, to) }, scrollIntoView: true });
    this.#view.focus();
  }
}
