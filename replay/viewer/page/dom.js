import { colourOf, emblemOf } from "./colours.js";
import { t, translate, whole } from "./language.js";
import { pageNames } from "./names.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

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

/**
 * Gives an element a master's colour, as --colour.
 * @template {HTMLElement} Tinted
 * @param {Tinted} element
 * @param {number} colour
 */
export function tint(element, colour) {
  element.style.setProperty("--colour", colourOf(colour));
  return element;
}

/**
 * A name on one line, whole if there is room. If not, the parts that set it apart stay.
 * @param {string} name
 */
export function nameTag(name) {
  const pieces = pageNames.pieces(name);
  if (pieces.length === 1) return h("bdi", { class: "name", title: name }, name);
  return h("bdi", { class: "name split", title: name }, pieces.flatMap(({ kept, rest }) => [h("span", {}, kept), rest && h("span", "rest", rest)]));
}

/**
 * A name after its emblem.
 * @param {string} name
 * @param {number} colour
 * @param {number} [wrappedLetters] If given, it takes as many lines as it needs for so many letters.
 */
export const badge = (name, colour, wrappedLetters) =>
  tint(h("span", { class: "badge", title: name }, h("i", { "aria-hidden": "true" }, emblemOf(colour)),
    wrappedLetters ? h("bdi", "wrapped", pageNames.short(name, wrappedLetters)) : nameTag(name)), colour);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) => h("section", { "aria-label": title }, h("h2", {}, title), content);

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

/** @param {import("./wire.js").Table} table */
export function statsTable({ rows: [headings, ...rows], align, notes }) {
  /** @type {(tag: "th" | "td", cells: Child[]) => HTMLElement} */
  const line = (tag, cells) => h("tr", {}, cells.map((cell, i) => h(tag, align[i] === "r" ? "number" : "", cell)));
  const isName = (/** @type {number} */ column) => ["name", "master"].includes(headings[column]);
  pageNames.add(rows.flatMap((cells) => cells.filter((_, i) => isName(i))));
  /** @type {(cell: string, column: number) => Child} */
  const shown = (cell, column) => {
    if (isName(column)) return nameTag(cell);
    return headings[column] === "abilities" ? cell.replace(/[a-z][a-z ]*(?= ×)/g, translate) : cell;
  };
  const body = h("tbody"), more = paged(body, rows, (cells) => line("td", cells.map(shown)), 50);
  return h("div", "figures", h("div", "table", h("table", {}, h("thead", {}, line("th", headings.map(translate))), body)),
    more, notes.map((note) => h("p", "quiet", translate(note))));
}
