// Shows on the editor's lines what the build and the round say of them.
import { say } from "web/language.js";
import { formerLines } from "./linemap.js";

/** Lines of a text that was saved, found again in the editor, whose text may have changed since. */
class SavedLines {
  /** @type {number[]} */
  #former = [];

  /** @param {string[]} lines */
  constructor(lines) {
    this.lines = lines;
  }

  /** @param {string[]} now */
  follow(now) {
    this.#former = formerLines(this.lines, now);
  }

  /** Returns the line's index in the editor, or -1 if it has changed. @param {number | undefined} line */
  indexOf(line) {
    return line ? this.#former.indexOf(line) : -1;
  }

  /** Returns the saved line's number for an index in the editor, or 0. @param {number} index */
  lineAt(index) {
    return this.#former[index] ?? 0;
  }
}

export class Margins {
  /** The text of the last build, and of the last round: they differ after a failed build. */
  built = new SavedLines([]);
  played = new SavedLines([]);
  #editor;
  #functionOf;
  /** @type {import("./trace.js").Trace | undefined} */
  #trace;
  /** @type {import("./wire.js").Finding[]} */
  #findings = [];
  /** @type {import("./wire.js").Step[]} */
  #steps = [];
  /** @type {number[]} The lit line, then those that called it. */
  #lit = [];
  #picked = 0;

  /**
   * @param {import("./editor/editor.js").Editor} editor
   * @param {Map<string, string>} functionOf The API function that each of its names calls.
   */
  constructor(editor, functionOf) {
    this.#editor = editor;
    this.#functionOf = functionOf;
  }

  /**
   * @param {string} text
   * @param {import("./wire.js").Finding[]} findings Those of this file.
   */
  setFindings(text, findings) {
    this.built = new SavedLines(text.split("\n"));
    this.#findings = findings;
    this.textChanged();
  }

  /** @param {import("./trace.js").Trace} trace */
  setTrace(trace) {
    this.played = new SavedLines(trace.lines);
    [this.#trace, this.#steps, this.#lit, this.#picked] = [trace, [], [], 0];
    this.textChanged();
  }

  /**
   * @param {number[]} lit
   * @param {import("./wire.js").Step[]} steps They are written at the ends of their lines.
   */
  light(lit, steps = []) {
    // A playing round asks at every frame.
    if (steps.length + this.#steps.length === 0 && String(lit) === String(this.#lit)) return;
    [this.#lit, this.#steps] = [lit, steps];
    this.#dress();
  }

  /** @param {number} line The one whose calls are marked on the timeline. */
  pick(line) {
    this.#picked = line;
    this.#dress();
  }

  textChanged() {
    const now = this.#editor.text.split("\n");
    this.built.follow(now);
    this.played.follow(now);
    this.#dress();
  }

  /** @type {import("./editor/editor.js").Marks["neverRan"]} */
  #neverRan = (name, first, last) => {
    const called = this.#functionOf.get(name), lines = Array.from({ length: last - first + 1 }, (_, i) => this.played.lineAt(first + i));
    return called !== undefined && this.#trace?.complete === true && !lines.includes(0) && !this.#trace.calledFrom(lines).includes(called);
  };

  #dress() {
    /** @type {import("./editor/editor.js").LineMark[]} */
    const lines = [];
    for (const step of this.#steps) lines.push({ index: this.played.indexOf(step.lines[0]), style: "called", says: step.words });
    for (const { line, severity, message, column } of this.#findings) lines.push({ index: this.built.indexOf(line), style: severity, says: say(message), column });
    this.#lit.forEach((line, depth) => lines.push({ index: this.played.indexOf(line), style: depth === 0 ? "lit" : "caller" }));
    lines.push({ index: this.played.indexOf(this.#picked), style: "picked" });
    this.#editor.setMarks({ lines: lines.filter(({ index }) => index >= 0), neverRan: this.#neverRan });
  }
}
