import { h } from "web/dom.js";
import { livesOnEnergy } from "./health.js";
import { t } from "web/language.js";
import { line } from "./paint.js";
import { newCanvas } from "./pictures.js";
import { seconds, TICKS_PER_SECOND } from "./words.js";

/** The chart of hp over time, which is also the bar to seek on, with a mark for each death. */
export class Timeline {
  #playback;
  #ctx = newCanvas(1, 1);
  #future = h("div", "future");
  #marks = h("div", "marks");
  #slider;
  #drawn = "";
  /** @type {number[]} */
  #markedTicks = [];

  /** @param {import("./playback.js").Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    /** @param {PointerEvent} pointer */
    const seek = (pointer) => {
      if (pointer.type === "pointerdown") this.#slider.setPointerCapture(pointer.pointerId);
      if (!this.#slider.hasPointerCapture(pointer.pointerId)) return;
      const { left, width } = this.#slider.getBoundingClientRect();
      playback.seek(((pointer.clientX - left) / width) * playback.horizon);
    };
    this.#slider = h("div", {
      class: "chart", role: "slider", tabindex: "0", "aria-label": livesOnEnergy(playback.round.head.game) ? t("Time, on a chart of energy") : t("Time, on a chart of hp"),
      "aria-valuemin": "0",
      onpointerdown: seek, onpointermove: seek,
    }, this.#ctx.canvas, this.#future);
    this.element = h("div", "timeline", this.#marks, this.#slider);
  }

  /** Sets the chart's pixels to those that it has on the screen. */
  fit() {
    const { canvas } = this.#ctx;
    [canvas.width, canvas.height] = [this.#slider.clientWidth * devicePixelRatio, this.#slider.clientHeight * devicePixelRatio];
    this.#drawn = "";
  }

  /** @param {number[]} ticks Each gets a stripe on the chart. */
  mark(ticks) {
    this.#markedTicks = ticks;
    this.#drawn = "";
  }

  update() {
    const { known, horizon, selected, tick } = this.#playback;
    this.#future.style.transform = `translateX(${(100 * tick) / Math.max(horizon, 1)}%)`;
    this.#slider.setAttribute("aria-valuemax", seconds(horizon));
    this.#slider.setAttribute("aria-valuenow", seconds(tick));
    const wanted = `${known} ${horizon} ${selected}`;
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    this.#drawChart();
    this.#addMarks();
  }

  #drawChart() {
    const { round, known, horizon, selected } = this.#playback;
    const ctx = this.#ctx, { width, height } = ctx.canvas, pixel = devicePixelRatio;
    const across = width / Math.max(horizon, 1);
    ctx.clearRect(0, 0, width, height);
    ctx.lineJoin = "round"; // resizing a canvas resets it

    ctx.font = `${0.7 * parseFloat(getComputedStyle(this.element).fontSize) * pixel}px ${getComputedStyle(this.element).fontFamily}`;
    ctx.fillStyle = "#a8977f";
    const gap = [5, 10, 30, 60, 120, 300, 600].map((s) => s * TICKS_PER_SECOND).find((ticks) => ticks * across > 80 * pixel) ?? horizon;
    for (let tick = gap; tick < horizon; tick += gap) {
      line(ctx, "#ffffff14", pixel, tick * across, 0, tick * across, height);
      ctx.fillText(`${tick / TICKS_PER_SECOND} s`, tick * across + 4 * pixel, height - 5 * pixel);
    }

    ctx.fillStyle = "#f2c15e77";
    for (const tick of this.#markedTicks) ctx.fillRect((tick - 0.5) * across, 0, Math.max(across, pixel), height);

    const mostPoints = 20_000;
    const stride = Math.ceil(Math.max(1 / across, (known * round.units.length) / mostPoints));
    const down = (height - 8 * pixel) / Math.max(1, ...round.units.map((unit) => unit.peakHp));
    for (const { id, track, colour, deathTick } of round.units) {
      const last = track.indexAt(Math.min(known, deathTick));
      const points = [];
      for (let step = 0; last >= 0 && step < last + stride; step += stride) {
        const index = Math.min(step, last);
        points.push(track.ticks[index] * across, height - 3 * pixel - Math.max(track.value(index, "hp"), 0) * down);
      }
      ctx.globalAlpha = selected === undefined || selected === id ? 1 : 0.25;
      line(ctx, colour, (selected === id ? 3 : round.units.length > 12 ? 1 : 2) * pixel, ...points);
    }
    ctx.globalAlpha = 1;
  }

  #addMarks() {
    const playback = this.#playback;
    const dead = playback.round.units.filter((unit) => unit.deathTick <= playback.known);
    const wanted = `${dead.length} ${playback.horizon}`;
    if (this.#marks.dataset.shows === wanted) return;
    this.#marks.dataset.shows = wanted;
    this.#marks.replaceChildren(...dead.map((unit) => {
      const { colour, deathTick } = unit, name = `${playback.round.knownAs(unit)} ${unit.letter}`.trimEnd();
      const title = t("{name} dies at {time} s", { name, time: seconds(deathTick) });
      const mark = h("button", { title, "aria-label": title, tabindex: "-1", onclick: () => playback.pauseAt(deathTick) }, "✕");
      Object.assign(mark.style, { left: `${(100 * deathTick) / playback.horizon}%`, color: colour });
      return mark;
    }));
  }
}
