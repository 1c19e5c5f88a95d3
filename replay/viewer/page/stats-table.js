// The statistics of a round or a tournament, as Go laid them out.
import { h, paged } from "web/dom.js";
import { say, term } from "web/language.js";
import { isLong } from "./names.js";

/** @param {Omit<import("./wire.js").Table, "rows"> & {rows: (string | HTMLElement)[][]}} table */
export function statsTable({ rows: [first, ...rows], align, notes }) {
  const headings = first.map(String);
  const isName = (/** @type {number} */ column) => ["name", "master"].includes(headings[column]);
  /** @type {(cell: string | HTMLElement, column: number) => string} */
  const classOf = (cell, column) => (align[column] === "r" ? "number" : isName(column) && isLong(typeof cell === "string" ? cell : cell.title) ? "long" : "");
  /** @type {(tag: "th" | "td", cells: (string | HTMLElement)[]) => HTMLElement} */
  const line = (tag, cells) => h("tr", {}, cells.map((cell, i) => h(tag, classOf(cell, i), cell)));
  /** @type {(cell: string | HTMLElement, column: number) => string | HTMLElement} */
  const shown = (cell, column) => (headings[column] === "abilities" ? String(cell).replace(/[a-z][a-z ]*(?= ×)/g, term) : cell);
  const body = h("tbody", "numbered"), more = paged(body, rows, (cells) => line("td", cells.map(shown)), 50);
  return h("div", "figures", h("div", "table", h("table", {}, h("thead", {}, line("th", headings.map(term))), body)),
    more, notes.map((note) => h("p", "quiet", say(note))));
}
