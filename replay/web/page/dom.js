import { t, whole } from "./language.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/** The element that holds all that a page shows. */
export const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/**
 * Builds an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string | ((event: any) => void)>} [attributes] A class, or attributes and "on..." listeners.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
}

/**
 * Changes text only if it differs, which spares the browser a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) => h("section", { "aria-label": title }, h("h2", {}, title), content);

/** @type {(role: string) => (...content: Child[]) => HTMLElement} */
const noticeAs = (role) => (...content) => h("p", { class: "notice", role }, content);
/** Notices are hidden while they are empty. A screen reader breaks in with an alert, and waits with a status. */
export const alertNotice = noticeAs("alert"), statusNotice = noticeAs("status");

/**
 * Shows the start of a long list, and ever more of it on request.
 * @template Item
 * @param {HTMLElement} list Receives the items' elements.
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} render
 * @param {number} pageSize
 * @returns {HTMLElement} The button for the next page, to put after the list.
 */
export function paged(list, items, render, pageSize) {
  let shown = 0;
  const more = h("button", { class: "more", onclick: showMore });
  function showMore() {
    const page = items.slice(shown, shown + Math.max(pageSize, 2 * shown));
    list.append(...page.map((item, i) => render(item, shown + i)));
    shown += page.length;
    more.hidden = shown >= items.length;
    more.textContent = t("Show more ({n} left)", { n: whole(items.length - shown) });
  }
  showMore();
  return more;
}
