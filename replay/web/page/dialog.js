import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./language.js";

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclick: (event) => event.target === dialog && dialog.close(), onclose: () => dialog.remove() },
    h("div", {}, h("header", {}, h("h2", {}, title), iconButton("close", t("Close"), () => dialog.close())), content));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
