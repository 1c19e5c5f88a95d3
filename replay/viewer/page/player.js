import { Controls } from "./controls.js";
import { badge, fill, h, setText } from "./dom.js";
import { Feed } from "./feed.js";
import { drawingOf } from "./games.js";
import { icon } from "./icons.js";
import { Inspector } from "./inspector.js";
import { Playback, preferences } from "./playback.js";
import { portrait, Roster } from "./roster.js";
import { Round } from "./round.js";
import { addressOf, moveTo } from "./route.js";
import { Stage } from "./stage.js";
import { loadSprite, loadStretch } from "./wire.js";
import { seconds, TICKS_PER_SECOND } from "./words.js";

/**
 * @typedef {import("./route.js").Route} Route
 *
 * @typedef {object} Setting Where a round stands among others.
 * @property {string} [title] By default, who plays.
 * @property {string} subtitle
 * @property {HTMLElement} [lineUp] The masters' teams.
 * @property {Route} [up]
 * @property {Route} [previous]
 * @property {Route} [next] In the show, it follows by itself.
 */

/** Text and bars need no more, and cost far more than the canvas. */
const PANEL_INTERVAL_MS = 95;
const SHOW_VERDICT_MS = 3500;

/**
 * Loads the round that a route names, and returns its page.
 * @param {Route & {round: string}} route
 * @param {Setting} setting
 * @param {AbortSignal} signal Ends the page.
 */
export async function playerPage(route, setting, signal) {
  const round = new Round(await loadStretch(route.round, signal));
  round.sprites = await Promise.all(round.head.seats.map((seat) => loadSprite(seat.sprite)));
  signal.throwIfAborted();
  return new Player(round, route, setting, signal).element;
}

class Player {
  #route;
  #setting;
  #signal;
  #playback;
  #drawing;
  #stage;
  #controls;
  #panels;
  #verdict = h("div", "verdict");
  #notice = h("p", { class: "notice", role: "status" });
  #frameRequest = 0;
  /** @type {number | undefined} When the last frame was drawn, if it was playing. */
  #lastFrameMs;
  #lastPanelsMs = -Infinity;
  #addressTimer = 0;
  #showTimer = 0;

  /**
   * @param {Round} round
   * @param {Route & {round: string}} route
   * @param {Setting} setting
   * @param {AbortSignal} signal
   */
  constructor(round, route, setting, signal) {
    this.#route = route;
    this.#setting = setting;
    this.#signal = signal;
    const playback = (this.#playback = new Playback(round, route.show !== undefined, () => this.#changed()));
    const drawing = (this.#drawing = drawingOf(round));
    const stage = (this.#stage = new Stage(drawing));
    const go = (/** @type {Route | undefined} */ to) => to && (location.hash = addressOf(to));
    this.#controls = new Controls(playback, {
      hasCamera: Boolean(drawing.closestZoom), moment: () => this.#moment(), signal,
      moreShortcuts: [[["p", "n", "PageUp", "PageDown"], "P N", "The round before or after", ({ key }) => go(["p", "PageUp"].includes(key) ? setting.previous : setting.next)]],
    });
    const [roster, inspector, feed] = (this.#panels = [new Roster(playback, drawing), new Inspector(playback, drawing), new Feed(playback, drawing)]);

    stage.canvas.addEventListener("click", (pointer) => playback.select(stage.unitAt(pointer)));
    stage.canvas.addEventListener("mousemove", (pointer) => (stage.canvas.style.cursor = stage.unitAt(pointer) === undefined ? "" : "pointer"));
    this.element = h("main", "player",
      h("aside", "left", heading(setting, round), roster.element),
      h("div", "stage", stage.canvas, this.#notice, this.#verdict),
      h("aside", "right", inspector.element, feed.element,
        setting.lineUp ? h("section", "benches", h("h2", {}, "Before this round"), setting.lineUp) : h("p", "hint", "Click anyone to inspect. Press ? for the keys.")),
      this.#controls.element);

    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(stage.canvas);
    sizes.observe(this.#controls.timeline.element);
    addEventListener("resize", () => this.#fit(), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      cancelAnimationFrame(this.#frameRequest);
      [this.#addressTimer, this.#showTimer].forEach(clearTimeout);
    });

    if (Number.isFinite(Number(route.t))) {
      playback.pause();
      playback.seek(Number(route.t) * TICKS_PER_SECOND);
    }
    if (round.units[Number(route.unit)]) playback.select(Number(route.unit));
    if (route.fog !== undefined) playback.toggleFog();
    setText(this.#notice, round.head.cutOff ?? "");
    if (round.live) this.#keepUp().catch((error) => setText(this.#notice, error.message));
  }

  /** Appends to a live round until it is over. */
  async #keepUp() {
    const playback = this.#playback, restMs = 80;
    while (playback.round.live) {
      const stretch = await loadStretch(this.#route.round, this.#signal, playback.round.head.next);
      if (stretch.next) playback.round.append(stretch);
      else playback.round.finish(stretch);
      this.#requestFrame();
      await new Promise((resume) => setTimeout(resume, restMs));
    }
  }

  /** @returns {Route} */
  #moment() {
    const { tick, selected, fog } = this.#playback;
    return { round: this.#route.round, show: this.#route.show, t: seconds(tick), unit: selected?.toString(), fog: fog ? "" : undefined };
  }

  #changed() {
    const settleMs = 150; // browsers limit how often the address may change
    this.#lastPanelsMs = -Infinity;
    this.#requestFrame();
    [this.#addressTimer, this.#showTimer].forEach(clearTimeout);
    const { playing, time, round, spoilerFree } = this.#playback;
    const ranOut = time > round.lastTick && !playing;
    const route = playing || ranOut ? { ...this.#moment(), t: undefined } : this.#moment();
    const address = location.hash;
    this.#addressTimer = setTimeout(() => location.hash === address && history.replaceState(null, "", addressOf(route)), settleMs);
    const { next } = this.#setting;
    if (ranOut && spoilerFree && next) this.#showTimer = setTimeout(() => document.querySelector("dialog[open]") || moveTo(next), SHOW_VERDICT_MS);
  }

  #fit() {
    this.#stage.fit();
    this.#controls.timeline.fit();
    this.#draw(true);
  }

  #requestFrame() {
    if (this.#signal.aborted) return;
    this.#frameRequest ||= requestAnimationFrame((now) => {
      const longestStepMs = 250; // a hidden tab draws no frames
      const playback = this.#playback;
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
    const { round, time, selected, fog, atEnd } = this.#playback;
    const frame = round.frame(time);
    this.#stage.draw(frame, { selected, fog, follow: preferences.follow });
    if (!withPanels) return;
    this.#panels.forEach((panel) => panel.update(frame));
    this.#controls.update();
    this.element.dataset.tick = String(frame.tick);
    const decided = atEnd && !round.head.cutOff;
    if (decided !== this.#verdict.hasChildNodes()) fill(this.#verdict, decided && this.#verdictWords());
    if (this.#playback.playing) this.#requestFrame();
  }

  #verdictWords() {
    const { units, head } = this.#playback.round;
    const living = new Set(units.filter((unit) => unit.deathTick === Infinity).map((unit) => unit.seat));
    const first = head.seats.flatMap(({ place }, seat) => ((place ? place === 1 : living.has(seat)) ? [seat] : []));
    if (first.length !== 1) return [h("strong", {}, living.size === 0 ? "A draw: nobody is left standing" : "The round is over")];
    const { name, master, colour } = head.seats[first[0]];
    return [
      portrait(this.#drawing, units[first[0] * head.unitsPerSeat]),
      h("div", {}, h("small", {}, "Victory"), h("strong", {}, badge(name, colour)), master && h("span", "quiet", "for ", h("bdi", {}, master))),
    ];
  }
}

/**
 * @param {Setting} setting
 * @param {Round} round
 */
function heading({ title, subtitle, up, previous, next }, { head: { seats } }) {
  /** @type {(to: Route | undefined, name: "left" | "right", label: string) => HTMLElement | undefined} */
  const arrow = (to, name, label) => to && h("a", { class: "icon", href: addressOf(to), title: label, "aria-label": label }, icon(name));
  return h("header", "title",
    up ? h("a", { class: "up", href: addressOf(up) }, icon("left"), h("bdi", {}, subtitle)) : h("span", "up", h("bdi", {}, subtitle)),
    h("h1", {}, title ?? (seats.length === 2 ? "Duel" : `${seats.length}-way battle`)),
    h("nav", {}, arrow(previous, "left", "Previous round"), arrow(next, "right", "Next round")));
}
