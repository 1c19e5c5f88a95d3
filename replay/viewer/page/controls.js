import { fill, h, setText, statsTable } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { preferences, SPEEDS } from "./playback.js";
import { addressOf } from "./route.js";
import { Timeline } from "./timeline.js";
import { seconds, TICKS_PER_SECOND } from "./words.js";

/** @typedef {[keys: string[], shown: string, meaning: string, act: (event: KeyboardEvent) => void]} Shortcut */

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {}); // a frame or a phone may refuse
}

/** The buttons, the timeline and the keyboard shortcuts of a round. */
export class Controls {
  #playback;
  #moment;
  #play;
  #clock = h("b");
  #length = h("small");
  #speed;
  #camera;
  #stats;
  #live;
  /** @type {HTMLDialogElement} */
  #dialog = h("dialog", { onclick: (event) => event.target === this.#dialog && this.#dialog.close() });
  #toast = h("div", { class: "toast", role: "status" });

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {object} options
   * @param {boolean} options.hasCamera
   * @param {() => import("./route.js").Route} options.moment Says where the watcher is.
   * @param {Shortcut[]} options.moreShortcuts
   * @param {AbortSignal} options.signal
   */
  constructor(playback, { hasCamera, moment, moreShortcuts, signal }) {
    this.#playback = playback;
    this.#moment = moment;
    this.timeline = new Timeline(playback);
    const shortcuts = [...this.#shortcuts(), ...moreShortcuts];
    const showKeys = () => this.#open("Keys", h("dl", "keys", shortcuts.flatMap(([, shown, meaning]) => [h("dt", {}, h("kbd", {}, shown)), h("dd", {}, meaning)])));
    shortcuts.push([["?"], "?", "Show these keys", showKeys]);
    addEventListener("keydown", (event) => this.#press(event, shortcuts), { signal });

    this.#play = h("button", { class: "icon main", onclick: () => playback.toggle() });
    this.#speed = h("select", { "aria-label": "Speed", title: "Speed", onchange: () => playback.setSpeed(Number(this.#speed.value)) },
      SPEEDS.map((speed) => h("option", { value: String(speed) }, `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`)));
    this.#camera = iconButton("camera", "Follow the action", () => playback.toggleCamera());
    this.#camera.hidden = !hasCamera;
    this.#stats = iconButton("stats", "Statistics", () => this.#showStats());
    this.#live = h("button", { class: "live", onclick: () => playback.goLive() }, "Live");
    this.element = h("footer", "controls",
      h("div", "transport",
        iconButton("back", "One tick back", () => playback.step(-1)), this.#play, iconButton("forward", "One tick forward", () => playback.step(1)),
        h("div", "clock", this.#clock, this.#length)),
      this.timeline.element,
      h("div", "tools", this.#live, this.#speed, this.#camera, this.#stats,
        iconButton("link", "Copy a link to this moment", () => this.#copyLink()),
        iconButton("keys", "Keys", showKeys), iconButton("screen", "Full screen", toggleFullScreen)),
      this.#dialog, this.#toast);
  }

  update() {
    const { playing, tick, round, spoilerFree, atEnd, following } = this.#playback;
    const action = playing ? "Pause" : "Play";
    if (this.#play.title !== action) {
      this.#play.title = this.#play.ariaLabel = action;
      fill(this.#play, icon(playing ? "pause" : "play"));
    }
    setText(this.#clock, seconds(tick));
    setText(this.#length, spoilerFree || round.live ? "seconds" : `of ${seconds(round.lastTick)} s`);
    if (this.#speed.value !== String(preferences.speed)) this.#speed.value = String(preferences.speed);
    this.#camera.ariaPressed = String(preferences.follow);
    this.#stats.disabled = !round.head.stats || (spoilerFree && !atEnd);
    this.#live.hidden = !round.live;
    this.#live.ariaPressed = String(following);
    this.timeline.update();
  }

  /** @returns {Shortcut[]} */
  #shortcuts() {
    const playback = this.#playback;
    const way = (/** @type {KeyboardEvent} */ { key }) => (["ArrowLeft", "ArrowDown", ",", "-", "j", "["].includes(key) ? -1 : 1);
    /** @param {KeyboardEvent} event */
    const jumpToDeath = (event) => {
      const deaths = playback.round.units.map((unit) => unit.deathTick).filter((tick) => tick <= playback.known).sort((a, b) => a - b);
      playback.pause();
      playback.seek((way(event) > 0 ? deaths.find((tick) => tick > playback.tick) : deaths.findLast((tick) => tick < playback.tick)) ?? playback.tick);
    };
    return [
      [[" ", "k"], "Space", "Play or pause", () => playback.toggle()],
      [["ArrowLeft", "ArrowRight", ",", "."], "← →", "One tick back or forward; with Shift, one second", (event) => playback.step(way(event) * (event.shiftKey ? TICKS_PER_SECOND : 1))],
      [["j", "l"], "J L", "Ten seconds back or forward", (event) => playback.seek(playback.tick + way(event) * 10 * TICKS_PER_SECOND)],
      [["[", "]"], "[ ]", "The death before or after", jumpToDeath],
      [["Home", "End"], "Home End", "The start or the end", ({ key }) => playback.seek(key === "Home" ? 0 : Infinity)],
      [["ArrowDown", "ArrowUp", "-", "+", "="], "↓ ↑", "Slower or faster", (event) => playback.shiftSpeed(way(event))],
      [[..."0123456789"], "0 to 9", "Inspect by id", ({ key }) => playback.round.units[Number(key)] && playback.select(Number(key))],
      [["v"], "V", "See only what it sees", () => playback.toggleFog()],
      [["Escape"], "Esc", "Close the inspector", () => playback.select(undefined)],
      [["c"], "C", "Follow the action, or show the whole arena", () => playback.toggleCamera()],
      [["s"], "S", "Statistics", () => this.#stats.click()],
      [["f"], "F", "Full screen", toggleFullScreen],
    ];
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Shortcut[]} shortcuts
   */
  #press(event, shortcuts) {
    const withAltGr = event.getModifierState("AltGraph"); // many keyboards need it for [ and ]
    if (((event.ctrlKey || event.metaKey || event.altKey) && !withAltGr) || this.#dialog.open) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const shortcut = shortcuts.find(([keys]) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    shortcut[3](new KeyboardEvent(event.type, { key, shiftKey: event.shiftKey }));
  }

  #showStats() {
    const { stats } = this.#playback.round.head;
    if (stats) this.#open("Statistics of the round", statsTable(stats));
  }

  /**
   * @param {string} title
   * @param {HTMLElement} content
   */
  #open(title, content) {
    fill(this.#dialog, h("div", {}, h("header", {}, h("h2", {}, title), iconButton("close", "Close", () => this.#dialog.close())), content));
    this.#dialog.showModal();
  }

  async #copyLink() {
    history.replaceState(null, "", addressOf(this.#moment()));
    const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    this.#toast.textContent = copied ? "Copied a link to this moment" : "The address bar has a link to this moment";
    this.#toast.animate({ opacity: [0, 1, 1, 1, 1, 1, 0] }, 2500);
  }
}
