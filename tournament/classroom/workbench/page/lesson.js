// What a class adds to the workbench: the assignment, whether saves are handed in, and the teacher's view of a student's typing.
import { alertNotice, h, setText } from "web/dom.js";
import { say, t } from "web/language.js";
import { TaskPanel } from "./drill.js";
import { ask, poll } from "./server.js";

/**
 * @typedef {object} Lesson
 * @property {import("web/language.js").Message} title
 * @property {import("web/language.js").Message} [task]
 * @property {import("web/language.js").Message} notice
 * @property {boolean} closed
 * @property {boolean} readOnly
 * @property {{rivals: string[], seed: string}} [last] What the student last fought.
 */

const LESSON_MS = 3000, TYPING_MS = 1000;

/**
 * @param {Lesson} lesson
 * @param {import("./choices.js").Choices} choices
 * @param {string} language The program's.
 */
export function lessonPanel(lesson, choices, language) {
  const notice = h("p", { role: "status" }), task = new TaskPanel(language);
  function draw() {
    setText(notice, `${say(lesson.title)} · ${say(lesson.notice)}`);
    notice.className = lesson.closed ? "notice" : "lesson quiet";
    task.show(lesson.task ? { title: lesson.title, task: lesson.task } : undefined);
  }
  draw();
  poll(lesson.readOnly ? TYPING_MS : LESSON_MS, async () => {
    const former = lesson;
    lesson = await ask("GET", "lesson").catch(() => former); // the editor says when the server is gone
    // The teacher's own choice stays until the student makes another.
    if (lesson.readOnly && lesson.last && JSON.stringify(lesson.last) !== JSON.stringify(former.last)) choices.set(lesson.last.rivals, lesson.last.seed);
    draw();
  });
  return [notice, task.element];
}

/** Stands in for Sync on the teacher's page. It shows what the student types, and writes nothing. */
export class Follower {
  button = h("b", "following");
  trouble = alertNotice();
  banner = { element: null };

  /**
   * @param {import("./editor/editor.js").Editor} editor
   * @param {import("./wire.js").Source} file
   * @param {{saved: (text: string) => void}} on
   */
  constructor(editor, file, on) {
    const label = () => setText(this.button, file.unsaved ? t("Read-only, with unsaved typing") : t("Read-only, as saved"));
    label();
    poll(TYPING_MS, async () => {
      const former = file;
      file = await ask("GET", "source").then((fresh) => (setText(this.trouble, ""), fresh), ({ message }) => (setText(this.trouble, message), former));
      const typed = file.unsaved?.text ?? file.text;
      if (typed !== editor.text) editor.replace(typed);
      if (file.version !== former.version) on.saved(file.text);
      label();
    });
  }

  typed() {}

  save() {}

  /** @type {(text: string) => void} */
  restore = () => {};
}
