// Go writes a report's markup in English. This module puts it into the reader's language.
import { languageSwitch, say, translateMarkup } from "web/language.js";
import { offerListings } from "./listings.js";

translateMarkup();
offerListings();
for (const element of document.querySelectorAll("[data-portuguese]")) {
  element.textContent = say({ en: element.textContent ?? "", "pt-BR": element.getAttribute("data-portuguese") ?? "" });
}
document.querySelector("header")?.append(languageSwitch());
document.title = document.querySelector("h1")?.textContent ?? document.title;
