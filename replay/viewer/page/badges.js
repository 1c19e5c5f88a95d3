// Names and emblems, in their masters' colours.
import { h } from "web/dom.js";
import { colourOf, emblemOf } from "./colours.js";
import { pageNames } from "./names.js";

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
