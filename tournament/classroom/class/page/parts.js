// What the students' and the teacher's pages share.
import { h, setText } from "web/dom.js";
import { languageSwitch } from "web/language.js";

/** @typedef {import("web/dom.js").Child} Child */

/** A line that says what went wrong. */
export class Trouble {
  element = h("p", { class: "notice", role: "alert" });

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

/** Parts a key or a code into groups that are easy to copy. @param {string} secret */
export const grouped = (secret) => secret.match(secret.length % 4 === 0 ? /.{4}/g : /.{1,3}/g)?.join("-") ?? "";
