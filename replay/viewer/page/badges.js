// Names, emblems and portraits, in their masters' colours.
import { h } from "web/dom.js";
import { colourOf, emblemOf } from "./colours.js";
import { isLong, numberOf } from "./names.js";
import { newCanvas } from "./pictures.js";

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

/** @type {Set<Element>} The name tags whose size has changed since the last frame. */
const resized = new Set();
// Marking a tag changes its size, which a ResizeObserver's callback may not do. So it waits for the next frame.
const sizes = new ResizeObserver((entries) => {
  if (resized.size === 0) requestAnimationFrame(markCutNames);
  for (const { target } of entries) resized.add(target);
});

/** Gives the class "cut" to the tags whose names do not fit, even without a number beside them. */
function markCutNames() {
  const tags = [...resized];
  resized.clear();
  for (const tag of tags) tag.classList.remove("cut");
  const cut = tags.filter((tag) => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = tag.children[0], accentPixels = 6; // tall letters may stick out of a line
    return scrollWidth > clientWidth || scrollHeight > clientHeight + accentPixels;
  });
  for (const tag of cut) tag.classList.add("cut");
}

/**
 * A name, on as many lines as its place allows. badges.css adds the number if the name is cut, and
 * to a long name in a list that is "numbered", where people learn their numbers.
 * @param {string} name
 * @param {number} master The index of its master.
 * @param {string} [letter] Of one unit in a squad. It is never cut.
 */
export function nameTag(name, master, letter) {
  const tag = h("bdi", { class: isLong(name) ? "name long" : "name", title: name, "data-number": numberOf(master) }, h("span", "letters", name), letter && h("span", {}, ` ${letter}`));
  sizes.observe(tag);
  return tag;
}

/**
 * A name after its emblem.
 * @param {string} name
 * @param {number} colour
 * @param {number} master
 * @param {string} [letter]
 */
export const badge = (name, colour, master, letter) =>
  tint(h("span", "badge", h("i", { "aria-hidden": "true" }, emblemOf(colour)), nameTag(name, master, letter)), colour);

/** @type {(round: import("./round.js").Round, unit: import("./round.js").Unit) => HTMLElement} */
export const unitBadge = (round, unit) => badge(round.knownAs(unit), unit.colourIndex, unit.masterIndex, unit.letter);

/**
 * @param {import("./games.js").Drawing} drawing
 * @param {import("./round.js").Unit} unit
 */
export function portrait(drawing, unit) {
  const radius = 72;
  const ctx = newCanvas(2 * radius, 2 * radius);
  ctx.setTransform(radius, 0, 0, radius, radius, radius);
  drawing.portrait(ctx, unit);
  ctx.canvas.className = "portrait";
  return ctx.canvas;
}
