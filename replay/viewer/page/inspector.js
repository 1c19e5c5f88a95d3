import { badge, fill, h, setText } from "./dom.js";
import { iconButton } from "./icons.js";
import { t, whole } from "./language.js";
import { portrait } from "./roster.js";
import { seconds } from "./words.js";

const mostConsoleLines = 300;

/** Everything about one unit at the present tick. */
export class Inspector {
  #playback;
  #drawing;
  #heading = h("header");
  #fog;
  #fields = h("dl");
  #console = h("div", { class: "console", role: "log", "aria-live": "off", tabindex: "0" });
  /** @type {number | undefined} */
  #shownUnit;
  #shownPrints = -1;

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   */
  constructor(playback, drawing) {
    this.#playback = playback;
    this.#drawing = drawing;
    this.#fog = h("input", { type: "checkbox", role: "switch", onchange: () => playback.toggleFog() });
    this.element = h("section", { class: "inspector", "aria-label": t("Inspector") },
      this.#heading, h("label", "switch", this.#fog, t("See only what it sees")), this.#fields, h("h2", {}, t("Console")), this.#console);
  }

  /** @param {import("./round.js").Frame} frame */
  update(frame) {
    const { round, selected, fog } = this.#playback;
    const figure = frame.figures.find(({ unit }) => unit.id === selected);
    this.element.hidden = !figure;
    if (!figure) return;
    const { unit } = figure;
    if (this.#shownUnit !== unit.id) {
      [this.#shownUnit, this.#shownPrints] = [unit.id, -1];
      fill(this.#heading, portrait(this.#drawing, unit), badge(unit.name, round.head.seats[unit.seat].colour),
        iconButton("close", t("Close the inspector"), () => this.#playback.select(undefined)));
    }
    this.#fog.checked = fog;

    const fuel = round.fuel(unit.seat, frame.tick);
    this.#showFields([
      [t("Time"), figure.dead ? t("{time} s, when it fell", { time: seconds(unit.deathTick) }) : t("{time} s, tick {tick}", { time: seconds(frame.tick), tick: frame.tick })],
      [t("Id"), String(unit.id)],
      ...this.#drawing.fields(figure, frame),
      [t("Fuel this tick"), fuel === undefined ? t("unknown") : whole(fuel)],
    ]);
    this.#showPrints(round.prints.filter((print) => print.id === unit.seat && print.tick <= frame.tick));
  }

  /** @param {[string, string][]} fields */
  #showFields(fields) {
    if (this.#fields.childElementCount !== 2 * fields.length) fill(this.#fields, fields.flatMap(() => [h("dt"), h("dd")]));
    fields.flat().forEach((text, i) => setText(this.#fields.children[i], text));
  }

  /** @param {import("./round.js").GameEvent[]} prints */
  #showPrints(prints) {
    if (prints.length === this.#shownPrints) return;
    this.#shownPrints = prints.length;
    const lines = prints.slice(-mostConsoleLines)
      .flatMap(({ tick, text }) => text.replace(/\n$/, "").split("\n").map((words) => ({ tick, words })))
      .slice(-mostConsoleLines)
      .map(({ tick, words }) => h("p", {}, h("time", {}, tick === 0 ? "setup" : seconds(tick)), h("bdi", {}, words)));
    const empty = this.#playback.round.head.hasEvents ? t("Nothing printed so far.") : t("Prints are in the events file, and this log has none.");
    fill(this.#console, lines.length > 0 ? lines : h("span", "quiet", empty));
    this.#console.scrollTop = this.#console.scrollHeight;
  }
}
