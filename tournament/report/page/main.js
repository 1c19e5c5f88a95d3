// Go writes a report's markup in English. This puts it into the reader's language.
import { languageSwitch, translate, translateMarkup } from "web/language.js";

translateMarkup();
for (const element of document.querySelectorAll(".from-go")) {
  element.textContent = translate(element.textContent ?? "");
}
document.querySelector("header")?.append(languageSwitch());
document.title = document.querySelector("h1")?.textContent ?? document.title;
