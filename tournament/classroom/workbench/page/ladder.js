// The strip of wins on each rung, played in the background after each save.
import { fill, h } from "web/dom.js";
import { t } from "web/language.js";
import { Latest } from "./server.js";

/** @typedef {import("./server.js").Climb} Climb */

export class Ladder {
  element = h("section", { class: "ladder", "aria-label": t("Ladder") });
  #watch;
  #request = new Latest();
  /** @type {{text: string, climb: Climb} | undefined} */
  #last;

  /** @param {(rung: import("./server.js").Rung) => void} watch */
  constructor(watch) {
    this.#watch = watch;
  }

  /** @param {string} text A source that builds. */
  async climb(text) {
    this.#request.cancel();
    this.element.ariaBusy = String(text !== this.#last?.text);
    if (text === this.#last?.text) return;
    try {
      const climb = await this.#request.ask("POST", "ladder", { text });
      this.#show(climb, this.#last?.climb);
      this.#last = { text, climb };
    } catch (error) {
      this.forget();
      fill(this.element, h("p", "quiet", /** @type {Error} */ (error).message));
    }
    this.element.ariaBusy = "false";
  }

  forget() {
    this.#last = undefined;
  }

  /**
   * @param {Climb} climb
   * @param {Climb} [before]
   */
  #show({ rungs, score }, before) {
    fill(this.element, rungs.length > 0 && h("div", "score", h("small", {}, t("Ladder")), h("b", {}, score, change(score, before?.score))),
      rungs.map((rung, i) => {
        const { name, wins, matches, loss } = rung;
        const title = loss ? t("Watch a loss to {name}", { name }) : t("Watch a win over {name}", { name });
        const button = h("button", { class: 2 * wins > matches ? "rung beaten" : "rung", title, onclick: () => this.#watch(rung) },
          h("small", {}, `${i + 1} `, h("bdi", {}, name)), h("b", {}, wins, h("span", "quiet", `/${matches}`), change(wins, before?.rungs[i]?.wins)));
        button.style.setProperty("--won", `${(100 * wins) / matches}%`);
        return button;
      }));
  }
}

/**
 * @param {number} now
 * @param {number} before
 */
function change(now, before = now) {
  const by = Math.round(now - before);
  return by !== 0 && h("i", { class: by > 0 ? "gain" : "drop", title: t("Change since the last save") }, by > 0 ? `+${by}` : `−${-by}`);
}
