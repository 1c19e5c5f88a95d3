// The list of earlier versions, each of which can be compared with the editor's text and brought back.
import { openDialog } from "web/dialog.js";
import { alertNotice, fill, h } from "web/dom.js";
import { language, t } from "web/language.js";
import { difference } from "./difference.js";
import { ask, Latest } from "./server.js";

/**
 * @param {string} current The editor's text.
 * @param {(text: string) => void} [restore]
 */
export async function showVersions(current, restore) {
  const list = h("ol"), chosen = h("section"), request = new Latest();
  const dialog = openDialog(t("Earlier versions"), h("div", "versions", list, chosen));
  dialog.classList.add("outlasts-round");
  const fail = (/** @type {Error} */ error) => fill(chosen, alertNotice(error.message));

  /** @type {(number: number, button: Element) => Promise<void>} */
  async function choose(number, button) {
    for (const other of list.querySelectorAll("button")) other.ariaCurrent = String(other === button);
    const { text } = await request.ask("GET", `versions/${number}`);
    fill(chosen, difference({ text: current, label: t("In the editor now") }, { text, label: t("In this version") }),
      restore && text !== current && h("button", { class: "button main", onclick: () => (dialog.close(), restore(text)) }, t("Restore this version")));
  }

  try {
    /** @type {import("./wire.js").Version[]} */
    const versions = await ask("GET", "versions");
    const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "medium" });
    fill(list, versions.map(({ number, kept }) =>
      h("li", {}, h("button", { onclick: (click) => choose(number, click.currentTarget).catch(fail) }, when.format(new Date(kept))))));
    fill(chosen, versions.length === 0 && h("p", "quiet", t("There are none yet. Each save keeps the text that it replaces.")));
    list.querySelector("button")?.click();
  } catch (error) {
    fail(/** @type {Error} */ (error));
  }
}
