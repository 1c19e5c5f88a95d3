// Plays one round in an element of any size. It knows nothing of addresses or servers.
import { Controls } from "./controls.js";
import { badge, fill, h, setText } from "./dom.js";
import { Feed } from "./feed.js";
import { drawingOf } from "./games.js";
import { Inspector } from "./inspector.js";
import { rich, t, translate } from "./language.js";
import { Playback, preferences } from "./playback.js";
import { portrait, Roster } from "./roster.js";
import { Round } from "./round.js";
import { Stage } from "./stage.js";

/**
 * @typedef {object} Moment Where the watcher is.
 * @property {number} tick
 * @property {boolean} playing
 * @property {number | undefined} selected The id of the unit in the inspector.
 * @property {boolean} fog Whether only what that unit sees is shown.
 *
 * @typedef {object} Options
 * @property {AbortSignal} signal Ends the player.
 * @property {Partial<Moment>} [moment] Where to begin. By default it plays from the start.
 * @property {(moment: Moment) => void} [onChange] Hears of the first moment drawn, and of each other one.
 * @property {HTMLElement} [heading] Stands over the roster.
 * @property {HTMLElement} [aside] Stands under the feed.
 * @property {import("./controls.js").Shortcut[]} [shortcuts] They go before the player's own.
 * @property {() => string} [link] Returns the address of the present moment, for a button that copies it.
 * @property {boolean} [spoilerFree] Keeps back everything after the furthest time seen.
 */

/** Text and bars need no more, and cost far more than the canvas. */
const PANEL_INTERVAL_MS = 95;

/**
 * Fills an element, which must have a height, with a player.
 * @param {Element} holder
 * @param {import("./wire.js").Stretch} data What Go's EncodeRound returns.
 * @param {Options} options
 */
export function mountPlayer(holder, data, options) {
  const player = new Player(new Round(data), options);
  fill(holder, player.element);
  return player;
}

export class Player {
  #options;
  #drawing;
  #stage;
  #controls;
  #panels;
  #layout;
  #verdict = h("div", "verdict");
  #notice = h("p", { class: "notice", role: "status" });
  #frameRequest = 0;
  /** @type {number | undefined} When the last frame was drawn, if it was playing. */
  #lastFrameMs;
  #lastPanelsMs = -Infinity;
  #announced = "";

  /**
   * @param {Round} round
   * @param {Options} options
   */
  constructor(round, options) {
    this.#options = options;
    const { signal, heading, aside, link, shortcuts = [], spoilerFree = false, moment = {} } = options;
    const playback = (this.playback = new Playback(round, spoilerFree, () => this.redraw()));
    const drawing = (this.#drawing = drawingOf(round));
    const stage = (this.#stage = new Stage(drawing));
    this.#controls = new Controls(playback, { hasCamera: Boolean(drawing.closestZoom), link, moreShortcuts: shortcuts, signal });
    const [roster, inspector, feed] = (this.#panels = [new Roster(playback, drawing), new Inspector(playback, drawing), new Feed(playback, drawing)]);

    stage.canvas.addEventListener("click", (pointer) => playback.select(stage.unitAt(pointer)));
    stage.canvas.addEventListener("mousemove", (pointer) => (stage.canvas.style.cursor = stage.unitAt(pointer) === undefined ? "" : "pointer"));
    this.#layout = h("div", "player",
      h("aside", "left", heading, roster.element),
      h("div", "stage", stage.canvas, this.#notice, this.#verdict),
      h("aside", "right", inspector.element, feed.element, aside ?? h("p", "hint", t("Click anyone to inspect. Press ? for the keys."))),
      this.#controls.element);
    this.element = h("div", "player-frame", this.#layout);

    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(stage.canvas);
    sizes.observe(this.#controls.timeline.element);
    addEventListener("resize", () => this.#fit(), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      cancelAnimationFrame(this.#frameRequest);
    });
    this.goTo(moment);
    this.notify(translate(round.head.cutOff ?? ""));
  }

  /** @returns {Moment} */
  get moment() {
    const { tick, playing, selected, fog } = this.playback;
    return { tick, playing, selected, fog };
  }

  /**
   * Changes what is given, as far as this round allows, and keeps the rest.
   * @param {Partial<Moment>} moment
   */
  goTo(moment) {
    const { playback } = this, { tick, playing, selected, fog } = moment;
    if (playing === false) playback.pause();
    if (playing === true) playback.play();
    if (tick !== undefined) playback.seek(tick);
    if ("selected" in moment) playback.select(playback.round.units[selected ?? -1]?.id);
    if (fog !== undefined && fog !== playback.fog) playback.toggleFog();
  }

  /**
   * Marks ticks on the timeline, in place of those marked before.
   * @param {number[]} ticks
   */
  setMarks(ticks) {
    this.#controls.timeline.mark(ticks);
    this.redraw();
  }

  /**
   * Shows a line over the arena, or none.
   * @param {string} words
   */
  notify(words) {
    setText(this.#notice, words);
  }

  /** Draws everything afresh on the next frame. */
  redraw() {
    this.#lastPanelsMs = -Infinity;
    this.#requestFrame();
  }

  #fit() {
    this.#stage.fit();
    this.#controls.timeline.fit();
    this.#draw(true);
  }

  #requestFrame() {
    if (this.#options.signal.aborted) return;
    this.#frameRequest ||= requestAnimationFrame((now) => {
      const longestStepMs = 250; // a hidden tab draws no frames
      const playback = this.playback;
      if (playback.playing) playback.advance(Math.min(now - (this.#lastFrameMs ?? now), longestStepMs) / 1000);
      const panelsDue = !playback.playing || now - this.#lastPanelsMs >= PANEL_INTERVAL_MS;
      if (panelsDue) this.#lastPanelsMs = now;
      this.#draw(panelsDue);
      this.#lastFrameMs = playback.playing ? now : undefined;
      this.#frameRequest = 0;
      if (playback.playing) this.#requestFrame();
    });
  }

  /** @param {boolean} withPanels */
  #draw(withPanels) {
    const { round, time, selected, fog, atEnd } = this.playback;
    const frame = round.frame(time);
    this.#stage.draw(frame, { selected, fog, follow: preferences.follow });
    if (!withPanels) return;
    this.#panels.forEach((panel) => panel.update(frame));
    this.#controls.update();
    this.#layout.dataset.tick = String(frame.tick);
    const decided = atEnd && !round.head.cutOff;
    if (decided !== this.#verdict.hasChildNodes()) fill(this.#verdict, decided && this.#verdictWords());
    if (this.playback.playing) this.#requestFrame();
    this.#announce();
  }

  #announce() {
    const { moment } = this, key = JSON.stringify(moment);
    if (key === this.#announced) return;
    this.#announced = key;
    // Not within this frame, whose end would drop the redraw that a listener asks for.
    queueMicrotask(() => this.#options.signal.aborted || this.#options.onChange?.(moment));
  }

  #verdictWords() {
    const { units, head } = this.playback.round;
    const living = new Set(units.filter((unit) => unit.deathTick === Infinity).map((unit) => unit.seat));
    const first = head.seats.flatMap(({ place }, seat) => ((place ? place === 1 : living.has(seat)) ? [seat] : []));
    if (first.length !== 1) return [h("strong", {}, living.size === 0 ? t("A draw: nobody is left standing") : t("The round is over"))];
    const { name, master, colour } = head.seats[first[0]];
    return [
      portrait(this.#drawing, units[first[0] * head.unitsPerSeat]),
      h("div", {}, h("small", {}, t("Victory")), h("strong", {}, badge(name, colour)), master && h("span", "quiet", rich("for {master}", { master: h("bdi", {}, master) }))),
    ];
  }
}
