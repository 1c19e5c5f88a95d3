import { PrintConsole } from "./console.js";
import { deathReport } from "./death.js";
import { badge, nameTag, portrait } from "./badges.js";
import { fill, h, setText } from "web/dom.js";
import { iconButton } from "web/icons.js";
import { t, whole } from "web/language.js";
import { seconds } from "./words.js";

/** Everything about one unit at the present tick. */
export class Inspector {
  #playback;
  #drawing;
  #heading = h("header");
  #fog;
  #tracking;
  #death = h("div", { class: "death-report", tabindex: "0", "data-scrolls": "" });
  #fields = h("dl", { tabindex: "0", "data-scrolls": "" });
  #console = new PrintConsole();
  /** @type {number | undefined} */
  #shownUnit;
  #shownDeath = "";

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   */
  constructor(playback, drawing) {
    this.#playback = playback;
    this.#drawing = drawing;
    this.#fog = h("input", { type: "checkbox", role: "switch", onchange: () => playback.toggleFog() });
    this.#tracking = h("input", { type: "checkbox", role: "switch", onchange: () => playback.toggleTracking() });
    this.element = h("section", { class: "inspector", "aria-label": t("Inspector"), hidden: "" },
      this.#heading,
      h("div", "switches", drawing.sees && h("label", "switch", this.#fog, t("See only what it sees")), h("label", "switch", this.#tracking, t("Follow"))),
      this.#death, this.#fields, h("h2", {}, t("Console")), this.#console.element);
  }

  /** @param {import("./round.js").Frame} frame */
  update(frame) {
    const { round, selected, fog, tracking } = this.#playback;
    const figure = frame.figures.find(({ unit }) => unit.id === selected);
    this.element.hidden = !figure;
    if (!figure) return;
    const { unit, dead } = figure;
    if (this.#shownUnit !== unit.id) {
      this.#shownUnit = unit.id;
      fill(this.#heading, portrait(this.#drawing, unit),
        h("div", "numbered", badge(unit.name, unit.colourIndex, unit.masterIndex, unit.letter), unit.master && unit.master !== unit.name && h("small", {}, nameTag(unit.master, unit.masterIndex))),
        iconButton("close", t("Close the inspector"), () => this.#playback.select(undefined)));
    }
    [this.#fog.checked, this.#tracking.checked] = [fog, tracking];
    const death = dead ? String(unit.id) : "";
    if (death !== this.#shownDeath) fill(this.#death, dead && deathReport(this.#playback, this.#drawing, unit));
    this.#shownDeath = death;

    const fuel = round.fuel(unit.seat, frame.tick);
    this.#showFields([
      [t("Time"), dead ? t("{time} s, when it fell", { time: seconds(unit.deathTick) }) : t("{time} s, tick {tick}", { time: seconds(frame.tick), tick: frame.tick })],
      [t("Id"), String(unit.id)],
      ...this.#drawing.fields(figure, frame),
      [t("Fuel this tick"), fuel === undefined ? t("unknown") : whole(fuel)],
    ]);
    this.#console.update(round, unit.seat, frame.tick);
  }

  /** @param {[string, string][]} fields */
  #showFields(fields) {
    if (this.#fields.childElementCount !== 2 * fields.length) fill(this.#fields, fields.flatMap(() => [h("dt"), h("dd")]));
    fields.flat().forEach((text, i) => setText(this.#fields.children[i], text));
  }
}
