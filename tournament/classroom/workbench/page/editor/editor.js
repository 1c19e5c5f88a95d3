// What the workbench needs of an editor, and which one it gets. Lines are counted from 0 here.
import { h } from "web/dom.js";
import { rich } from "web/language.js";
import { split } from "../blocks/comment.js";
import { PlainEditor } from "./plain.js";

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {HTMLElement} [beside] Its place for a drill's task, which is otherwise above it.
 * @property {string} text Only to be read. Its lines end in "\n".
 * @property {(text: string) => void} replace Changes all the text, keeps the place, and calls `changed`.
 * @property {(marks: Marks) => void} setMarks They hold until the text changes. An editor shows those that it can.
 * @property {(index: number) => void} reveal Scrolls a line into view, if there is such a line.
 * @property {(index: number, column: number) => void} goTo Puts the caret there, and takes the focus.
 *
 * @typedef {object} Marks
 * @property {LineMark[]} lines A line may have several.
 * @property {(name: string, first: number, last: number) => boolean} neverRan Whether these lines surely never called this name of the API.
 *
 * @typedef {object} LineMark
 * @property {number} index
 * @property {"error" | "warning" | "called" | "lit" | "caller" | "picked"} style
 * @property {string} [says]
 * @property {number} [column] Where an error or a warning is, as its compiler counts, from 1.
 *
 * @typedef {object} Listeners
 * @property {() => void} changed
 * @property {(index: number) => void} clickedLine In the text.
 * @property {(index: number) => void} clickedNumber In the margin.
 * @property {(text: string) => void} restore Asks for another text in place of this one, which becomes an earlier version.
 * @property {(entry: import("../wire.js").Entry | undefined) => void} explain The name of the API that is being typed or chosen.
 *
 * @typedef {(text: string, on: Listeners, onlyShown?: boolean) => Editor} MakeEditor
 */

/**
 * @param {import("../wire.js").About} about
 * @param {import("../wire.js").Source} source
 * @returns {Promise<MakeEditor>}
 */
export async function loadEditor(about, source) {
  const makeText = await loadTextEditor(about), table = about.blocks;
  if (!table || (!table.asked && [source, source.unsaved].every((kept) => split(kept?.text ?? "").json === undefined))) return makeText;
  if (table.installed) {
    const { BlockEditor } = await import("../blocks/editor.js");
    return (text, on) => new BlockEditor(about, table, makeText, text, on);
  }
  return (text, on) => {
    const editor = makeText(text, on), command = h("code", {}, "gladcode setup");
    editor.element.prepend(h("p", "notice", rich("To see the blocks, run {command} on the machine that runs gladcode, and load this page again.", { command })));
    return editor;
  };
}

/**
 * @param {import("../wire.js").About} about
 * @returns {Promise<MakeEditor>}
 */
async function loadTextEditor(about) {
  if (!about.hasEditor) return (text, on, onlyShown) => new PlainEditor(about, text, on, onlyShown);
  const { CodeEditor, loadLanguage } = await import("./code.js");
  const language = await loadLanguage(about.language);
  return (text, on, onlyShown) => new CodeEditor(about, language, text, on, onlyShown);
}
