// Draws the workbench's marks in CodeMirror: on lines and their numbers, under findings, and on the API's names.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";
import { say } from "web/language.js";
import { expressionOf, namesIn } from "./syntax.js";

/**
 * @typedef {import("./editor.js").Marks} Marks
 * @typedef {import("@codemirror/state").EditorState} State
 */

/** @type {Marks} */
const NONE = { lines: [], neverRan: () => false };

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

const marksField = StateField.define({
  create: () => NONE,
  update: (marks, { effects, docChanged }) => effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? NONE : marks),
});

class NumberStyle extends GutterMarker {
  /** @param {string} style */
  constructor(style) {
    super();
    this.elementClass = style;
  }
}

/** @param {Map<string, import("../wire.js").Entry>} entries The API, by name. */
export const marking = (entries) => [
  marksField,
  EditorView.decorations.of((view) => apiNames(view, entries)),
  EditorView.decorations.compute([marksField], lineDecorations),
  gutterLineClass.compute([marksField], (state) =>
    RangeSet.of(state.field(marksField).lines.map(({ index, style }) => new NumberStyle(style).range(state.doc.line(index + 1).from)), true)),
];

/** @param {State} state */
function lineDecorations(state) {
  const { lines } = state.field(marksField);
  return Decoration.set([...new Set(lines.map(({ index }) => index))].flatMap((index) => {
    const line = state.doc.line(index + 1), marks = lines.filter((mark) => mark.index === index);
    const says = marks.flatMap((mark) => mark.says ?? []).join("  ·  ");
    const findings = line.text.trim() ? marks.filter(({ style }) => style === "error" || style === "warning") : [];
    return [
      Decoration.line({ class: marks.map(({ style }) => style).join(" "), attributes: says ? { "data-says": says } : {} }).range(line.from),
      ...findings.map(({ style, says = "", column }) => {
        const { from, to } = placeOf(state, line, column);
        return Decoration.mark({ class: `underlined ${style}`, attributes: { title: says } }).range(from, to);
      }),
    ];
  }), true);
}

/**
 * Returns the word that a finding is about, or else its whole line.
 * @param {State} state
 * @param {import("@codemirror/state").Line} line
 * @param {number} [column] Some compilers count bytes and some letters, so it is sure only where those agree.
 */
function placeOf(state, { from, to, text }, column) {
  const sure = column && column <= text.length && /^[\t -~]*$/.test(text.slice(0, column));
  return (sure && state.wordAt(from + column - 1)) || { from: to - text.trimStart().length, to: from + text.trimEnd().length };
}

/**
 * @param {EditorView} view
 * @param {Map<string, import("../wire.js").Entry>} entries
 */
function apiNames({ state, viewport }, entries) {
  const { neverRan } = state.field(marksField), indexAt = (/** @type {number} */ position) => state.doc.lineAt(position).number - 1;
  return Decoration.set(namesIn(state, viewport).flatMap(({ name, node }) => {
    const entry = entries.get(name);
    if (!entry) return [];
    const { from, to } = expressionOf(node), style = neverRan(name, indexAt(from), indexAt(to)) ? "api never" : "api";
    return Decoration.mark({ class: style, attributes: { title: `${entry.signature}\n${say(entry.help)}` } }).range(node.from, node.to);
  }), true);
}
