// The strip of wins on each rung, or of passes of the chosen drill, played in the background after each save.
import { fill, h } from "web/dom.js";
import { say, t } from "web/language.js";
import { Latest } from "./server.js";

/** @typedef {import("./wire.js").Mark} Mark */

export class Ladder {
  element = h("section", { class: "ladder", "aria-label": t("Ladder") });
  /** The offer of legends, which is empty until every rung is beaten. */
  legends = h("div", "legends");
  #watch;
  #revealLegends;
  #request = new Latest();
  /** The last source that had a mark, and the mark that it is compared with. @type {{text: string, mark: Mark, before?: Mark} | undefined} */
  #last;
  /** @type {[text: string, drill?: string] | undefined} */
  #asked;

  /**
   * @param {(rival: {id: string, loss?: string}) => void} watch
   * @param {() => {id: string, name: string}[]} revealLegends
   */
  constructor(watch, revealLegends) {
    this.#watch = watch;
    this.#revealLegends = revealLegends;
    // Whoever comes back from another window may have changed an imported file there.
    addEventListener("focus", () => this.#asked && this.play(...this.#asked));
  }

  /**
   * Always asks, since the same text plays differently once a file that it imports has changed.
   * @param {string} text
   * @param {string} [drill] Its id.
   */
  async play(text, drill) {
    this.#asked = [text, drill];
    this.element.ariaBusy = "true";
    /** @type {Mark} */
    const mark = await this.#request.ask("POST", "ladder", { text, drill }).catch(({ message }) => ({ problem: message }));
    this.element.ariaBusy = "false";
    if (mark.problem) return fill(this.element, h("p", "quiet", say(mark.problem)));
    if (drill) return fill(this.element, passes(mark.rungs[0], this.#watch));
    if (text !== this.#last?.text || JSON.stringify(mark) !== JSON.stringify(this.#last.mark)) this.#last = { text, mark, before: this.#last?.mark };
    this.#show(mark, this.#last.before);
    if (mark.rungs.every((rung) => rung.beaten)) this.#offerLegends();
  }

  /** The offer then stays, so that the arena does not jump with each save that loses a rung. */
  #offerLegends() {
    const legends = this.#revealLegends();
    if (legends.length === 0 || this.legends.hasChildNodes()) return;
    fill(this.legends, h("span", {}, t("You have beaten the ladder. Fight a legend:")),
      legends.map((legend) => h("button", { class: "button small", onclick: () => this.#watch(legend) }, legend.name)));
  }

  /**
   * @param {Mark} mark
   * @param {Mark} [before]
   */
  #show({ rungs, score }, before) {
    fill(this.element, h("div", "score", h("small", {}, t("Ladder")), h("b", {}, score, change(score, before?.score))),
      rungs.map((rung, i) => {
        const { name, wins, matches, beaten, loss } = rung;
        const title = loss ? t("Watch a loss to {name}", { name }) : t("Watch a win over {name}", { name });
        const button = h("button", { class: beaten ? "rung beaten" : "rung", title, onclick: () => this.#watch(rung) },
          h("small", {}, `${i + 1} `, h("bdi", {}, name)), h("b", {}, wins, h("span", "quiet", `/${matches}`), change(wins, before?.rungs[i]?.wins)),
          h("small", "rung-state", beaten ? t("beaten") : t("not yet")));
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

/**
 * Says how a drill went on all its seeds.
 * @param {import("./wire.js").Rung} result
 * @param {(rung: import("./wire.js").Rung) => void} watch
 */
function passes(result, watch) {
  const { wins, matches, beaten, loss = "", miss = "", next } = result;
  return h("div", { class: beaten ? "passes passed" : "passes", role: "status" },
    h("b", {}, beaten ? t("Passed") : t("Not yet"), h("small", {}, t("{wins} of {matches} seeds", { wins, matches }))),
    h("p", {}, beaten ? t("Every goal is met, from every start that was tried.") : t("Seed {seed}: {miss}", { seed: loss, miss: say(miss) })),
    next && h("a", { class: "button small main", href: next }, t("Next ▶")),
    !beaten && h("button", { class: "button small", onclick: () => watch(result) }, t("Watch it")));
}
