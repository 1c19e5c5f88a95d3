// The way in: the class code and a name, or the key of someone who has joined before.
import { h } from "web/dom.js";
import { t } from "web/language.js";
import { ask } from "workbench/server.js";
import { classPage, Trouble } from "./parts.js";

/**
 * @param {string} title
 * @param {() => Promise<void>} entered
 */
export function joinPage(title, entered) {
  const trouble = new Trouble();
  /** @type {(label: string, name: string, value?: string) => HTMLElement} */
  const field = (label, name, value = "") =>
    h("label", "field", label, h("input", { type: "text", name, value, required: "", autocomplete: "off", spellcheck: "false" }));
  /** @type {(path: string, heading: string, button: string, ...fields: HTMLElement[]) => HTMLElement} */
  const form = (path, heading, button, ...fields) => h("form", {
    class: "box",
    onsubmit: trouble.guard(async ({ target }) => {
      await ask("POST", path, Object.fromEntries(new FormData(target)));
      history.replaceState(null, "", location.pathname + location.search);
      await entered();
    }),
  }, h("h2", {}, heading), fields, h("button", "button main", button));

  // The projector's QR code has the class code after the "#".
  const code = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
  return classPage(title, [], trouble.element, h("div", "boxes",
    form("join", t("First time here"), t("Join"), field(t("Class code"), "code", code), field(t("Your name"), "name")),
    form("return", t("Joined before"), t("Come back"), field(t("Your key"), "key"))));
}
