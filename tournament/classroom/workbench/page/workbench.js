// Lays out the editor beside the arena, and joins them: each save plays the round again.
import { isDialogOpen } from "web/dialog.js";
import { h } from "web/dom.js";
import { languageSwitch, t } from "web/language.js";
import { Follower, lessonPanel } from "./lesson.js";
import { split } from "./blocks/comment.js";
import { Reference } from "./reference.js";
import { Rounds } from "./rounds.js";
import { Sync } from "./sync.js";
import { showVersions } from "./versions.js";

/**
 * @param {import("./wire.js").About} about
 * @param {import("./wire.js").Source} source
 * @param {import("./editor/editor.js").MakeEditor} makeEditor
 */
export function workbench(about, source, makeEditor) {
  // The hint and a task's examples go by the language.
  if (about.blocks?.installed && split(source.text).json !== undefined) about = { ...about, language: "blocks" };
  const reference = new Reference(about);
  const editor = makeEditor(source.unsaved?.text ?? source.text, {
    changed: () => {
      sync.typed();
      rounds.margins.textChanged();
    },
    // A click in the text is also how one starts to type, so it leaves the moment alone.
    clickedLine: (index) => void rounds.markLine(index),
    clickedNumber: (index) => rounds.jumpToLine(index),
    restore: (text) => sync.restore(text),
    explain: (entry) => reference.explain(entry),
  });
  const rounds = new Rounds(about, editor, source.text);
  const sync = new (about.lesson?.readOnly ? Follower : Sync)(editor, source, {
    saved: (text) => {
      rounds.saved = text;
      rounds.play(true);
    },
    // The server may have other rules now, and what was asked meanwhile has no answer.
    back: () => rounds.play(true),
  });

  addEventListener("keydown", (key) => {
    if ((key.ctrlKey || key.metaKey) && !key.altKey && key.key.toLowerCase() === "s") sync.save();
    else if ((key.key === "F8" || key.key === "F9") && !isDialogOpen()) rounds.stepper.step(key.key === "F8" ? -1 : 1);
    else return;
    key.preventDefault();
  }, { capture: true });
  rounds.play(false);
  editor.beside?.append(rounds.task.element);

  return h("main", "workbench",
    h("header", "bar-top",
      about.home && h("a", { class: "button small", href: about.home }, about.inCourse ? t("◀ Course") : t("◀ Class")),
      about.student && h("bdi", { class: "student", title: about.student }, about.student),
      h("h1", {}, h("bdi", {}, about.file)), sync.button,
      h("button", { class: "button small", onclick: () => showVersions(editor.text, sync instanceof Sync ? (text) => sync.restore(text) : undefined) }, t("Versions")),
      rounds.choices.element, languageSwitch()),
    h("div", "source", sync.trouble, sync.banner.element, about.lesson && lessonPanel(about.lesson, rounds.choices, about.language),
      !editor.beside && rounds.task.element, editor.element, reference.element, rounds.findings, rounds.stepper.element),
    h("div", "watching", rounds.ladder.element, rounds.ladder.legends, rounds.arena));
}
