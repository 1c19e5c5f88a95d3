// What the students' and the teacher's pages share.
import { alertNotice, fill, h, setText } from "web/dom.js";
import { languageSwitch } from "web/language.js";
import { ask } from "workbench/server.js";

/** @typedef {import("web/dom.js").Child} Child */

/** A line that says what went wrong. */
export class Trouble {
  element = alertNotice();

  /**
   * Returns a listener that does an action, and shows here why it failed.
   * @param {(event: any) => Promise<unknown>} action
   */
  guard(action) {
    return (/** @type {Event | undefined} */ event = undefined) => {
      if (event?.type === "submit") event.preventDefault();
      setText(this.element, "");
      return action(event).catch(({ message }) => setText(this.element, message));
    };
  }
}

/**
 * @param {string} title
 * @param {Child[]} tools
 * @param {...Child} sections
 */
export const classPage = (title, tools, ...sections) =>
  h("main", "class", h("header", {}, h("h1", {}, h("bdi", {}, title)), tools, languageSwitch()), sections);

/** @param {string} name */
export const boldName = (name) => h("b", {}, h("bdi", {}, name));

/** Splits a key or a code into groups that are easy to copy. @param {string} secret */
export const grouped = (secret) => secret.match(secret.length % 4 === 0 ? /.{4}/g : /.{1,3}/g)?.join("-") ?? "";

export const REFRESH_MS = 2000;

/** Returns a function that asks for a path. A slow answer is undefined if the function has been called again since. @param {string} path */
export function asking(path) {
  let asked = 0;
  return async () => {
    const turn = ++asked, answer = await ask("GET", path);
    return turn === asked ? answer : undefined;
  };
}

/**
 * Returns a function that fills an element, unless what it would show is as it was. The focus comes back to an element with an id.
 * @param {HTMLElement} element
 * @param {() => Child[]} render
 */
export function redrawing(element, render) {
  let drawn = "";
  return (/** @type {unknown} */ shown) => {
    if (JSON.stringify(shown) === drawn) return;
    const focused = document.activeElement?.id;
    drawn = JSON.stringify(shown);
    fill(element, render());
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
}

/**
 * Returns a function that gives an element a child for each item. Those that have not changed stay, and so does the focus.
 * @template Item
 * @param {HTMLElement} element
 * @param {(item: Item) => HTMLElement} render
 */
export function listing(element, render) {
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();
  return (/** @type {Item[]} */ items) => {
    drawn = new Map(items.map((item) => [JSON.stringify(item), drawn.get(JSON.stringify(item)) ?? render(item)]));
    const wanted = [...drawn.values()];
    for (const row of [...element.children]) if (!wanted.includes(/** @type {HTMLElement} */ (row))) row.remove();
    wanted.forEach((row, i) => element.children[i] === row || element.insertBefore(row, element.children[i] ?? null));
  };
}

/** @type {(titles: string[], rows: HTMLElement) => HTMLElement} */
export const table = (titles, rows) => h("table", {}, h("thead", {}, h("tr", {}, titles.map((title) => h("th", {}, title)))), rows);

/**
 * Sends each file that was chosen, going on past those that fail, and then throws with all their reasons.
 * @param {HTMLInputElement} chooser
 * @param {(file: File) => Promise<unknown>} send
 */
export async function eachChosen(chooser, send) {
  const files = [...(chooser.files ?? [])];
  chooser.value = ""; // so that choosing the same file again is a change
  /** @type {string[]} */
  const failures = [];
  for (const file of files) await send(file).catch(({ message }) => failures.push(`${file.name}: ${message}`));
  if (failures.length > 0) throw new Error(failures.join("\n"));
}

/**
 * What a part of the teacher's page is given.
 * @typedef {object} Controls
 * @property {Trouble} trouble
 * @property {(action: () => Promise<unknown>) => () => void} change Makes a listener of an action, after which the page is refreshed.
 */

/** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
export const smallButton = (label, onclick) => h("button", { type: "button", class: "button small", onclick }, label);
