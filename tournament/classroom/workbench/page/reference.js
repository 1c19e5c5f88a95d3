// The API in the page: a line of help under the editor, and the whole list a click away.
import { openDialog } from "web/dialog.js";
import { fill, h } from "web/dom.js";
import { say, t } from "web/language.js";

/** @typedef {import("./wire.js").Entry} Entry */

export class Reference {
  #help = h("p", "help");
  #hint;
  /** @type {Entry | undefined} */
  #shown;

  /** @param {import("./wire.js").About} about */
  constructor({ entries, hasEditor, language }) {
    this.#hint = language === "blocks" ? t("Drag blocks from the left into loop. Choose one to read what it does.")
      : hasEditor ? t("Ctrl+S saves and fights. Ctrl+Space lists what you can call, and Tab completes.") : t("Ctrl+S saves and fights.");
    this.element = h("div", "reference", this.#help, h("button", { class: "button small", title: t("What you can call"), onclick: () => showAll(entries) }, "API"));
    fill(this.#help, this.#hint);
  }

  /** @param {Entry | undefined} entry */
  explain(entry) {
    if (entry === this.#shown) return;
    this.#shown = entry;
    fill(this.#help, entry ? [h("code", {}, entry.signature), " ", say(entry.help)] : this.#hint);
  }
}

/** @param {Entry[]} entries */
function showAll(entries) {
  const rows = entries.map(({ signature, help }) => h("li", {}, h("code", {}, signature), h("p", {}, say(help))));
  const search = h("input", {
    type: "search", placeholder: t("Find"), "aria-label": t("Find"),
    oninput: () => rows.forEach((row) => (row.hidden = !row.textContent.toLowerCase().includes(search.value.trim().toLowerCase()))),
  });
  openDialog(t("What you can call"), search, h("ul", { class: "entries", tabindex: "0" }, rows)).classList.add("outlasts-round");
  search.focus();
}
