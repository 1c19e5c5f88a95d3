// A report holds each program's text once. A pair's listings are laid out when it is first opened.
import { t } from "web/language.js";

/**
 * Numbers the lines of one side of a pair, and marks those that the other side has too.
 * @param {Element} side
 * @param {NodeListOf<Element>} texts
 */
function listingOf(side, texts) {
  const text = texts[Number(side.getAttribute("data-listing"))].textContent ?? "";
  const shared = new Set(side.getAttribute("data-lines")?.split(" "));
  const listing = document.createElement(text ? "ol" : "p");
  if (!text) {
    listing.textContent = t("A module, without its source.");
    return listing;
  }
  listing.tabIndex = 0;
  for (const [index, line] of text.trimEnd().split("\n").entries()) {
    const words = document.createElement(shared.has(String(index + 1)) ? "mark" : "span");
    words.textContent = line;
    listing.appendChild(document.createElement("li")).append(words);
  }
  return listing;
}

/** Makes every pair of alike programs open side by side. */
export function offerListings() {
  const texts = document.querySelectorAll(".copies > pre");
  for (const pair of document.querySelectorAll(".copies details")) {
    const fill = () => {
      const sides = [...pair.querySelectorAll("[data-listing]")];
      pair.appendChild(document.createElement("div")).append(...sides.map((side) => listingOf(side, texts)));
    };
    pair.addEventListener("toggle", fill, { once: true });
  }
}
