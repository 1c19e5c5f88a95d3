// The teacher's cup: which assignment's hand-ins it plays, and whether the last one still tells of them.
import { h, setText } from "web/dom.js";
import { say, t } from "web/language.js";
import { ask } from "workbench/server.js";
import { redrawing } from "./parts.js";

/** @param {import("./parts.js").Controls} controls */
export function cupPart({ change }) {
  const choice = h("select", { "aria-label": t("Assignment") }), note = h("p", { class: "quiet", role: "status" }), state = h("p");
  const showLink = h("a", { class: "button main", href: "show/#show", target: "_blank" }, t("Open the show"));
  const play = h("button", {
    class: "button",
    onclick: change(async () => {
      play.disabled = true;
      setText(note, "");
      const { masters, leftOut } = await ask("POST", `cup?assignment=${encodeURIComponent(choice.value)}`).finally(() => (play.disabled = false));
      setText(note, [t("{n} teams played. The result is kept for the show.", { n: masters }),
        leftOut.length > 0 && t("Left out, with nothing handed in that plays: {names}", { names: leftOut.join(", ") })].filter(Boolean).join(" "));
    }),
  }, t("Play the cup"));
  /** @type {string[][]} */
  let options = [];
  const drawOptions = redrawing(choice, () => options.map(([id, title]) => h("option", { value: id }, title)));

  return {
    elements: [h("section", "box cup", h("h2", {}, t("Cup")), h("div", "line", choice, play, showLink), state, note)],
    /** @param {import("./teacher.js").Overview} overview */
    update({ assignments, cup }) {
      const chosen = choice.value || cup?.assignment;
      options = assignments.map(({ id, title }) => [id, say(title)]);
      drawOptions(options);
      if (choice.value !== chosen && options.some(([id]) => id === chosen)) choice.value = chosen ?? "";
      const title = options.find(([id]) => id === cup?.assignment)?.[1];
      [showLink.hidden, state.className] = [!cup, cup?.outOfDate ? "notice" : "quiet"];
      if (!cup) setText(state, "");
      else if (!title) setText(state, t("It is not known which hand-ins the last cup played, so it may be out of date."));
      else if (cup.outOfDate) setText(state, t("The cup of “{title}” is out of date: its hand-ins or rules have changed since. Play it again.", { title }));
      else setText(state, t("The last cup played the hand-ins of “{title}”, which have not changed since.", { title }));
    },
  };
}
