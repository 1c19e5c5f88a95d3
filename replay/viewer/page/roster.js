import { badge, h, setText, tint } from "./dom.js";
import { t } from "./language.js";
import { clamp, newCanvas } from "./paint.js";
import { seconds } from "./words.js";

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

/** The list of everyone in the round, with their bars. */
export class Roster {
  element = h("section", { class: "roster", "aria-label": t("Who is in the round") });
  #playback;
  #drawing;
  /** @type {{card: HTMLElement, caption: HTMLElement, amount: HTMLElement, bars: HTMLElement[]}[]} By unit. */
  #cards = [];

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {import("./games.js").Drawing} drawing
   */
  constructor(playback, drawing) {
    this.#playback = playback;
    this.#drawing = drawing;
  }

  /** @param {import("./round.js").Frame} frame */
  update(frame) {
    const roomyCards = 7;
    this.element.classList.toggle("dense", frame.round.units.length > roomyCards);
    /** @type {Set<HTMLElement>} */
    const present = new Set();
    for (const figure of frame.figures) {
      const { unit, dead } = figure;
      const shown = this.#drawing.card(figure, frame);
      const { card, caption, amount, bars } = (this.#cards[unit.id] ??= this.#newCard(unit, shown));
      present.add(card);
      card.classList.toggle("dead", dead);
      card.ariaPressed = String(unit.id === this.#playback.selected);
      setText(caption, dead ? t("fell at {time} s", { time: seconds(unit.deathTick) }) : shown.caption);
      setText(amount, dead ? "✕" : String(Math.ceil(figure.row.hp)));
      shown.bars.forEach(({ value, max }, i) => (bars[i].style.transform = `scaleX(${dead || !max ? 0 : clamp(value / max).toFixed(2)})`));
    }
    this.#cards.forEach(({ card }) => card.toggleAttribute("hidden", !present.has(card)));
  }

  /**
   * @param {import("./round.js").Unit} unit
   * @param {import("./games.js").Card} shown
   */
  #newCard(unit, shown) {
    const playback = this.#playback;
    const { master, colour } = playback.round.head.seats[unit.seat];
    const [caption, amount] = [h("span", "caption"), h("span", "amount")];
    const bars = shown.bars.map(({ kind }) => h("i", kind));
    const card = h("button", { class: "card", onclick: () => playback.select(playback.selected === unit.id ? undefined : unit.id) },
      portrait(this.#drawing, unit),
      h("span", "about",
        h("span", "heading", badge(unit.name, colour), amount),
        master && h("bdi", "master", master),
        bars.map((bar) => h("span", `bar ${bar.className}`, bar)),
        caption));
    card.style.order = String(unit.id);
    this.element.append(tint(card, colour));
    return { card, caption, amount, bars };
  }
}
