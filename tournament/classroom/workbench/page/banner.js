// Asks which of two texts to keep, and shows how they differ.
import { fill, h } from "web/dom.js";
import { t } from "web/language.js";
import { difference } from "./difference.js";

export class Banner {
  element = h("div", { class: "banner", role: "alert", hidden: "" });
  #compared = h("div");
  #question = "";

  /**
   * @param {string} question
   * @param {string} mine
   * @param {string} theirs
   * @param {[label: string, choose: () => void][]} answers
   */
  show(question, mine, theirs, answers) {
    fill(this.#compared, difference({ text: mine, label: t("Yours") }, { text: theirs, label: t("Saved elsewhere") }));
    // Typing changes only the difference, and a screen reader should not read the question again.
    if (question === this.#question) return;
    this.#compared.ariaLive = "off";
    [this.#question, this.element.hidden] = [question, false];
    fill(this.element, h("p", {}, question), this.#compared, answers.map(([label, choose]) => h("button", { class: "button small", onclick: choose }, label)));
  }

  hide() {
    [this.#question, this.element.hidden] = ["", true];
  }
}
