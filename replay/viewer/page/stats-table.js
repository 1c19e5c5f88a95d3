// The statistics of a round or a tournament, as Go laid them out.
import { h, paged } from "web/dom.js";
import { say, term } from "web/language.js";
import { nameTag } from "./badges.js";
import { pageNames } from "./names.js";

/** @typedef {import("web/dom.js").Child} Child */

/** @param {import("./wire.js").Table} table */
export function statsTable({ rows: [headings, ...rows], align, notes }) {
  /** @type {(tag: "th" | "td", cells: Child[]) => HTMLElement} */
  const line = (tag, cells) => h("tr", {}, cells.map((cell, i) => h(tag, align[i] === "r" ? "number" : "", cell)));
  const isName = (/** @type {number} */ column) => ["name", "master"].includes(headings[column]);
  pageNames.add(rows.flatMap((cells) => cells.filter((_, i) => isName(i))));
  /** @type {(cell: string, column: number) => Child} */
  const shown = (cell, column) => {
    if (isName(column)) return nameTag(cell);
    return headings[column] === "abilities" ? cell.replace(/[a-z][a-z ]*(?= ×)/g, term) : cell;
  };
  const body = h("tbody"), more = paged(body, rows, (cells) => line("td", cells.map(shown)), 50);
  return h("div", "figures", h("div", "table", h("table", {}, h("thead", {}, line("th", headings.map(term))), body)),
    more, notes.map((note) => h("p", "quiet", say(note))));
}
