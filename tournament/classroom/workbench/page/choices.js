// The rivals and the seed of the round.
import { fill, h } from "web/dom.js";
import { say, t } from "web/language.js";
import { ask } from "./server.js";

const GROUPS = { drills: t("Drills"), files: t("Your rivals"), ladder: t("Ladder"), legends: t("Legends"), samples: t("Samples"), classmates: t("Classmates") };
const MOST_IN_BAR = 2;

export class Choices {
  /** The ids of the rivals. */
  rivals;
  #about;
  #changed;
  #selects = h("div", "rivals");
  /** Many rivals are folded away under their count, so that the bar stays one row. */
  #count = h("summary", "button small");
  #fold = h("details", {}, this.#count, this.#selects);
  #seed;
  #listsLegends = false;

  /**
   * @param {import("./wire.js").About} about
   * @param {() => void} changed
   */
  constructor(about, changed) {
    this.#about = about;
    this.#changed = changed;
    const wanted = new URLSearchParams(location.hash.slice(1));
    const rivals = wanted.getAll("rival").filter((id) => about.rivals.some((rival) => rival.id === id));
    this.rivals = rivals.length > 0 ? rivals : about.chosen;
    this.#seed = h("input", { inputmode: "numeric", value: wanted.get("seed") ?? about.seed, onchange: () => this.set(this.rivals) });
    const mostSeed = 1_000_000;
    this.element = h("div", "choices", h("span", "quiet", t("against")), this.#fold, h("label", {}, h("span", "quiet", t("Seed")), this.#seed),
      h("button", { class: "button small", onclick: () => this.set(this.rivals, String(Math.floor(Math.random() * mostSeed))) }, t("New seed")));
    // Classmates hand in while the page is open.
    this.#selects.addEventListener("pointerenter", () => this.#refresh());
    addEventListener("pointerdown", (down) => down.composedPath().includes(this.#fold) || (this.#fold.open = this.#count.hidden === true));
    this.#draw();
  }

  get seed() {
    return this.#seed.value.trim();
  }

  /** The id of the chosen drill, if one is chosen. */
  get drill() {
    return this.rivals.find((id) => this.#isDrill(id));
  }

  /** Adds the legends to the lists of rivals, and returns them. */
  revealLegends() {
    if (!this.#listsLegends) {
      this.#listsLegends = true;
      this.#draw();
    }
    return this.#about.rivals.filter((rival) => rival.group === "legends");
  }

  /** @param {string} id */
  #isDrill(id) {
    return this.#about.rivals.some((rival) => rival.id === id && rival.group === "drills");
  }

  /**
   * @param {string[]} rivals
   * @param {string} seed
   */
  set(rivals, seed = this.seed) {
    [this.rivals, this.#seed.value] = [rivals, seed];
    // In the address, they outlast a reload.
    history.replaceState(null, "", `#${new URLSearchParams([...rivals.map((id) => ["rival", id]), ["seed", seed]])}`);
    this.#draw();
    this.#changed();
  }

  async #refresh() {
    const about = await ask("GET", "about").catch(() => this.#about);
    if (JSON.stringify(about.rivals) === JSON.stringify(this.#about.rivals)) return;
    this.#about = about;
    this.#draw();
  }

  #draw() {
    const focused = [...this.#selects.children].indexOf(/** @type {Element} */ (document.activeElement));
    const places = this.rivals.length < this.#about.mostRivals && !this.drill ? [...this.rivals, ""] : this.rivals;
    const selects = places.map((id, place) => {
      const select = h("select", {
        class: id ? "" : "another", "aria-label": id ? t("Rival") : t("Add a rival"), title: id ? t("Rival") : t("Add a rival"),
        onchange: () => this.set(this.#isDrill(select.value) ? [select.value] : this.rivals.toSpliced(place, 1, select.value).filter(Boolean)),
      }, (!id || this.rivals.length > 1) && h("option", { value: "" }, id ? t("(take out)") : "+"), this.#options());
      select.value = id;
      return select;
    });
    fill(this.#selects, selects);
    fill(this.#count, t("{n} rivals", { n: this.rivals.length }), " ▾");
    this.#count.hidden = this.rivals.length <= MOST_IN_BAR;
    this.#fold.open = this.#count.hidden || focused >= 0;
    selects[focused]?.focus();
  }

  #options() {
    const listed = this.#about.rivals.filter(({ id, group }) => group !== "legends" || this.#listsLegends || this.rivals.includes(id));
    return Object.entries(GROUPS).map(([group, label]) => {
      const members = listed.filter((rival) => rival.group === group);
      return members.length > 0 && h("optgroup", { label }, members.map(({ id, name, title }) => h("option", { value: id }, say(title ?? name))));
    });
  }
}
