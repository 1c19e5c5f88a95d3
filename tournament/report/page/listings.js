// A report holds each program's text once. A pair's listings are laid out when it is first opened.
import { h } from "web/dom.js";
import { t } from "web/language.js";

/**
 * Numbers the lines of one side of a pair, and marks those that the other side has too.
 * @param {Element} side
 * @param {NodeListOf<Element>} texts
 */
function listingOf(side, texts) {
  const text = texts[Number(side.getAttribute("data-listing"))].textContent ?? "";
  const shared = new Set(side.getAttribute("data-lines")?.split(" "));
  if (!text) return h("p", {}, t("A module, without its source."));
  return h("ol", { tabindex: "0" }, text.trimEnd().split("\n").map((line, index) => h("li", {}, h(shared.has(String(index + 1)) ? "mark" : "span", {}, line))));
}

/** Makes every pair of alike programs open side by side. */
export function offerListings() {
  const texts = document.querySelectorAll(".copies > pre");
  for (const pair of document.querySelectorAll(".copies details")) {
    const sides = [...pair.querySelectorAll("[data-listing]")];
    pair.addEventListener("toggle", () => pair.append(h("div", {}, sides.map((side) => listingOf(side, texts)))), { once: true });
  }
}
