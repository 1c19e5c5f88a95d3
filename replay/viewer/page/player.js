// Plays one round in an element of any size. It knows nothing of addresses or servers.
import { Banner } from "./banner.js";
import { Controls } from "./controls.js";
import { fill, h, setText, statusNotice } from "web/dom.js";
import { Goals } from "./drill.js";
import { Feed } from "./feed.js";
import { drawingOf } from "./games.js";
import { Inspector } from "./inspector.js";
import { say, t } from "web/language.js";
import { Playback, preferences } from "./playback.js";
import { Roster } from "./roster.js";
import { Round } from "./round.js";
import { playSound } from "./sound.js";
import { Stage } from "./stage.js";
import { seconds } from "./words.js";

/**
 * @typedef {object} Moment Where the watcher is.
 * @property {number} tick
 * @property {boolean} playing
 * @property {number | undefined} selected The id of the unit in the inspector.
 * @property {boolean} fog Whether only what that unit sees is shown.
 * @property {boolean} tracking Whether the camera stays with it.
 *
 * @typedef {object} Options
 * @property {AbortSignal} signal Ends the player.
 * @property {Partial<Moment>} [moment] Where to begin. By default it plays from the start.
 * @property {(moment: Moment) => void} [onChange] Hears of the first moment drawn, and of each other one.
 * @property {HTMLElement} [heading] Stands over the roster.
 * @property {HTMLElement} [aside] Stands under the feed.
 * @property {import("./keys.js").Shortcut[]} [shortcuts] They go before the player's own.
 * @property {() => string} [link] Returns the address of the present moment, for a button that copies it.
 * @property {boolean} [spoilerFree] Keeps back everything after the furthest time seen.
 * @property {boolean} [countdown] Counts down from three before it starts.
 */

/** The panels are updated only this often: that is enough for text and bars, which cost far more than the canvas. */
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
  #inspector;
  /** @type {number | undefined} */
  #lastSelected;
  #lastView = h("p", "last-view");
  #countdown = h("div", { class: "countdown", role: "timer" });
  #notice = statusNotice();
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
    const { signal, heading, aside, link, shortcuts = [], spoilerFree = false, countdown = false, moment = {} } = options;
    const playback = (this.playback = new Playback(round, spoilerFree, () => this.redraw()));
    const drawing = (this.#drawing = drawingOf(round));
    const stage = (this.#stage = new Stage(drawing));
    const [roster, inspector, feed, banner] = [new Roster(playback, drawing), new Inspector(playback, drawing), new Feed(playback, drawing), new Banner(playback, drawing)];
    const goals = round.head.drill ? [new Goals(round.head.drill)] : [];
    this.#panels = [roster, inspector, feed, banner, ...goals];
    this.#inspector = inspector.element;
    this.#controls = new Controls(playback, {
      hasCamera: Boolean(drawing.closestZoom), link, signal,
      moreShortcuts: [
        ...shortcuts,
        [["/"], "/", t("Find yours"), () => roster.focusSearch()],
        [["v"], "V", t("See only what it sees"), () => drawing.sees && playback.toggleFog()],
        [["Escape"], "Esc", t("Close the banner or the inspector"), () => (banner.isShowing ? banner.dismiss() : playback.select(undefined))],
      ],
    });

    stage.canvas.addEventListener("click", (pointer) => playback.select(stage.unitAt(pointer)));
    stage.canvas.addEventListener("mousemove", (pointer) => (stage.canvas.style.cursor = stage.unitAt(pointer) === undefined ? "" : "pointer"));
    this.#layout = h("div", round.isCrowd ? "player crowded" : "player",
      h("aside", "left", heading, roster.element),
      h("div", "stage", stage.canvas, this.#notice, this.#lastView, this.#countdown, banner.element),
      h("aside", "right", inspector.element, feed.element, aside ?? h("p", "hint", t("Click anyone to inspect. Press ? for the keys."))),
      this.#controls.element);
    this.element = h("div", "player-frame", goals[0]?.element, this.#layout);

    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(stage.canvas);
    sizes.observe(this.#controls.timeline.element);
    addEventListener("resize", () => this.#fit(), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      cancelAnimationFrame(this.#frameRequest);
    });
    this.goTo(moment);
    playback.countdown = countdown ? 3 : 0;
    this.notify(say(round.head.cutOff ?? ""));
  }

  /** @returns {Moment} */
  get moment() {
    const { tick, playing, selected, fog, tracking } = this.playback;
    return { tick, playing, selected, fog, tracking };
  }

  /**
   * Changes what is given, as far as this round allows, and keeps the rest.
   * @param {Partial<Moment>} moment
   */
  goTo(moment) {
    const { playback } = this, { tick, playing, selected, fog, tracking } = moment;
    if (playing === false) playback.pause();
    if (playing === true) playback.play();
    if (tick !== undefined) playback.jumpTo(tick);
    if ("selected" in moment) playback.select(playback.round.units[selected ?? -1]?.id);
    if (fog !== undefined && fog !== playback.fog && this.#drawing.sees) playback.toggleFog();
    if (tracking !== undefined && tracking !== playback.tracking) playback.toggleTracking();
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

  /**
   * Shows a line for a few seconds.
   * @param {string} words
   */
  hint(words) {
    this.#controls.hint(words);
  }

  /**
   * Says whether a live round is still being heard of.
   * @param {boolean} isConnected
   * @param {string} notice
   */
  setConnection(isConnected, notice) {
    this.#controls.isConnected = isConnected;
    this.notify(notice);
    this.redraw();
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
      const { playback } = this;
      if (playback.playing) this.#advance(Math.min(now - (this.#lastFrameMs ?? now), longestStepMs) / 1000);
      const panelsDue = !playback.playing || now - this.#lastPanelsMs >= PANEL_INTERVAL_MS;
      if (panelsDue) this.#lastPanelsMs = now;
      this.#draw(panelsDue);
      this.#lastFrameMs = playback.playing ? now : undefined;
      this.#frameRequest = 0;
      if (playback.playing) this.#requestFrame();
    });
  }

  /** @param {number} elapsed Seconds of real time. */
  #advance(elapsed) {
    const { playback } = this, { round, time, countdown, atEnd } = playback;
    playback.advance(elapsed);
    if (countdown > 0 && (countdown === 3 || Math.ceil(playback.countdown) < Math.ceil(countdown))) playSound(playback.countdown > 0 ? "count" : "start");
    for (const { kind } of round.between(time, playback.time)) playSound(kind);
    if (playback.atEnd && !atEnd && round.head.verdict && round.head.verdict.winner >= 0) playSound("victory");
  }

  /** @param {boolean} withPanels */
  #draw(withPanels) {
    const { round, time, selected, fog, tracking, playing, countdown } = this.playback;
    const frame = round.frame(time);
    // A dead unit's view stays on the last that it saw. In a game with hasEyes, that is the tick before its death.
    const fellAt = fog && selected !== undefined ? round.units[selected].deathTick : Infinity;
    const lastSeen = this.#drawing.hasEyes ? Math.max(fellAt - 1, round.firstTick) : fellAt;
    this.#stage.draw(time > lastSeen ? round.frame(lastSeen) : frame, { selected, fog, tracking, playing, follow: preferences.follow });
    if (!withPanels) return;
    this.#layout.classList.toggle("crowded", round.isCrowd);
    setText(this.#lastView, time >= lastSeen ? t("Its last view, at {time} s", { time: seconds(lastSeen) }) : "");
    setText(this.#countdown, countdown > 0 ? String(Math.ceil(countdown)) : "");
    this.#panels.forEach((panel) => panel.update(frame));
    this.#controls.update();
    this.#layout.dataset.tick = String(frame.tick);
    if (this.playback.playing) this.#requestFrame();
    this.#announce();
    if (selected !== this.#lastSelected && selected !== undefined) this.#revealInspector();
    this.#lastSelected = selected;
  }

  /** On a phone the inspector is under the arena, and both must be on the screen. */
  #revealInspector() {
    const { top } = this.#inspector.getBoundingClientRect(), enoughPixels = 250;
    if (top < 0 || top > innerHeight - enoughPixels) this.#stage.canvas.scrollIntoView();
  }

  #announce() {
    const { moment } = this, key = JSON.stringify(moment);
    if (key === this.#announced) return;
    this.#announced = key;
    // The listener is called after this frame's callback, since a redraw that it asked for within it would be lost.
    queueMicrotask(() => {
      if (!this.#options.signal.aborted) this.#options.onChange?.(moment);
    });
  }
}
