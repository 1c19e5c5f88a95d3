// Shows how two texts differ, line by line.
import { h } from "web/dom.js";
import { plural, t } from "web/language.js";
import { split } from "./blocks/comment.js";
import { formerLines } from "./linemap.js";

const LINES_AROUND = 2;
const MOST_ROWS = 2000;

/**
 * @param {{text: string, label: string}} one Its lines get a "−".
 * @param {{text: string, label: string}} other Its lines get a "+".
 */
export function difference(one, other) {
  if (one.text === other.text) return h("div", "difference", h("p", "quiet", t("They are the same.")));
  // The comment that holds blocks is not for reading.
  const [then, now] = [one, other].map(({ text }) => split(text).code.split("\n"));
  if (then.join("\n") === now.join("\n")) return h("div", "difference", h("p", "quiet", t("Their Python is the same: they differ only in blocks.")));
  /** @type {{tag: "del" | "ins" | "span", line: string}[]} */
  const rows = [];
  let passed = 0;
  const takeOutUpTo = (/** @type {number} */ end) => then.slice(passed, end).forEach((line) => rows.push({ tag: "del", line }));
  /** @type {string[]} */
  let added = [];
  // The end of both texts counts as one more line that they share.
  [...formerLines(then, now), then.length + 1].forEach((former, index) => {
    if (!former) return void added.push(now[index]);
    takeOutUpTo(former - 1);
    added.forEach((line) => rows.push({ tag: "ins", line }));
    if (index < now.length) rows.push({ tag: "span", line: now[index] });
    [passed, added] = [former, []];
  });

  const isNearChange = (/** @type {number} */ i) => rows.slice(Math.max(i - LINES_AROUND, 0), i + LINES_AROUND + 1).some(({ tag }) => tag !== "span");
  const shown = rows.flatMap((row, i) => (isNearChange(i) ? row : isNearChange(i - 1) ? { tag: /** @type {const} */ ("span"), line: "⋯" } : []));
  return h("div", "difference",
    h("p", {}, h("del", {}, one.label), h("ins", {}, other.label)),
    h("pre", { tabindex: "0" }, shown.slice(0, MOST_ROWS).map(({ tag, line }) => h(tag, {}, line))),
    shown.length > MOST_ROWS && h("p", "quiet", plural(shown.length - MOST_ROWS, "{n} more line is not shown.", "{n} more lines are not shown.")));
}
