// Go writes a report's markup in English. This puts it into the reader's language.
import { languageSwitch, translate, translateMarkup } from "../../../replay/viewer/page/language.js";

/**
 * Translates a line, and then the cause that may follow a colon in it.
 * @param {string} english
 */
function translateLine(english) {
  const parts = translate(english).split(": ");
  for (let start = 1; start < parts.length; start++) {
    const cause = parts.slice(start).join(": ");
    if (cause.includes(" ") && translate(cause) !== cause) return [...parts.slice(0, start), translate(cause)].join(": ");
  }
  return parts.join(": ");
}

translateMarkup();
for (const element of document.querySelectorAll(".from-go")) {
  element.textContent = (element.textContent ?? "").split("\n").map(translateLine).join("\n");
}
document.querySelector("header")?.append(languageSwitch());
document.title = document.querySelector("h1")?.textContent ?? document.title;
