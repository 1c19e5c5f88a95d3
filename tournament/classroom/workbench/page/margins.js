// Shows on the editor's lines what the build and the round say of them.
import { formerLines } from "./editor/linemap.js";
import { statementStarts } from "./editor/tokens.js";
import { wordsOf } from "./findings.js";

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
  /** @type {import("./server.js").Finding[]} */
  #findings = [];
  /** @type {import("./server.js").Step[]} */
  #steps = [];
  /** @type {number[]} The lit line, then those that called it. */
  #lit = [];
  #picked = 0;
  /** @type {Set<HTMLElement>} */
  #dressed = new Set();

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
   * @param {import("./server.js").Finding[]} findings Those of this file.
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
   * @param {import("./server.js").Step[]} steps They are written at the ends of their lines.
   */
  light(lit, steps = []) {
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
    this.#dimCallsThatNeverRan();
    this.#dress();
  }

  #dimCallsThatNeverRan() {
    const trace = this.#trace, { lines, rows } = this.#editor, starts = statementStarts(lines);
    for (let first = 0, end; first < lines.length; first = end) {
      for (end = first + 1; starts[end] === first; ) end++;
      const statement = rows.slice(first, end).map((_, i) => this.played.lineAt(first + i));
      const ran = trace?.complete && !statement.includes(0) ? trace.calledFrom(statement) : undefined;
      for (let index = first; index < end; index++) {
        if (!lines[index].some(({ kind }) => kind === "api")) continue;
        for (const name of rows[index].querySelectorAll(".api")) {
          const called = this.#functionOf.get(name.textContent ?? "");
          name.classList.toggle("never", called !== undefined && ran?.includes(called) === false);
        }
      }
    }
  }

  #dress() {
    for (const row of this.#dressed) {
      row.className = "row";
      delete row.dataset.says;
    }
    this.#dressed.clear();
    const { rows } = this.#editor;
    /** @type {(index: number, style: string, says?: string) => void} */
    const dress = (index, style, says) => {
      const row = rows[index];
      if (!row) return;
      this.#dressed.add(row);
      row.classList.add(style);
      if (says) row.dataset.says = row.dataset.says ? `${row.dataset.says}  ·  ${says}` : says;
    };
    for (const { lines, words } of this.#steps) dress(this.played.indexOf(lines[0]), "called", words);
    for (const finding of this.#findings) dress(this.built.indexOf(finding.line), finding.severity, wordsOf(finding).message);
    this.#lit.forEach((line, depth) => dress(this.played.indexOf(line), depth === 0 ? "lit" : "caller"));
    dress(this.played.indexOf(this.#picked), "picked");
  }
}
