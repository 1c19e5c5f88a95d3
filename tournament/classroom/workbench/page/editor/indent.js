// What Enter, Tab, Backspace and a closing brace do to the text.
import { tokenize } from "./tokens.js";

/**
 * @typedef {object} Caret
 * @property {string} text
 * @property {number} start The selection, as offsets.
 * @property {number} end
 *
 * @typedef {object} Edit Puts `insert` in place of the text from `from` to `to`.
 * @property {number} from
 * @property {number} to
 * @property {string} insert
 * @property {boolean} [select] Whether the new text is then selected.
 */

/** @type {(text: string, at: number) => number} */
const lineStart = (text, at) => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);

/** One level of indentation as this text has it, since Python refuses a mixture. @param {string} text */
export const indentUnit = (text) => text.match(/^(\t| {2,4})(?=\S)/m)?.[1] ?? "    ";

/**
 * @param {Caret} caret
 * @param {import("./tokens.js").Syntax} syntax
 * @returns {Edit}
 */
export function breakLine({ text, start, end }, syntax) {
  const before = text.slice(lineStart(text, start), start);
  const code = tokenize(before, syntax, () => false)[0].map((token) => (token.kind === "comment" ? "" : token.text)).join("").trimEnd();
  const indent = before.slice(0, before.length - before.trimStart().length);
  return { from: start, to: end, insert: `\n${indent}${syntax.opensBlock.test(code) ? indentUnit(text) : ""}` };
}

/**
 * Indents at the caret, or shifts every selected line.
 * @param {Caret} caret
 * @param {boolean} outward
 * @returns {Edit}
 */
export function shift({ text, start, end }, outward) {
  const unit = indentUnit(text);
  if (start === end && !outward) return { from: start, to: end, insert: unit };
  const from = lineStart(text, start);
  // A selection that ends just after a line end does not take in the next line.
  const lineEnd = text.indexOf("\n", Math.max(end - 1, start));
  const to = lineEnd < 0 ? text.length : lineEnd;
  const lines = text.slice(from, to).split("\n");
  const shifted = lines.map((line) => (outward ? line.replace(new RegExp(`^(\t| {1,${unit.length}})`), "") : line && unit + line));
  return { from, to, insert: shifted.join("\n"), select: start !== end };
}

/**
 * Takes back one level where only indentation stands before the caret, and types `typed` there.
 * @param {Caret} caret
 * @param {string} typed
 * @returns {Edit | undefined}
 */
export function unindent({ text, start, end }, typed) {
  const before = text.slice(lineStart(text, start), start), unit = indentUnit(text);
  if (start !== end || before.trim() !== "" || !before.endsWith(unit)) return undefined;
  return { from: start - unit.length, to: end, insert: typed };
}
