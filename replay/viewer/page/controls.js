import { fill, h, setText, statsTable } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { languageSwitch, t } from "./language.js";
import { preferences, SPEEDS } from "./playback.js";
import { Timeline } from "./timeline.js";
import { seconds, TICKS_PER_SECOND } from "./words.js";

/** @typedef {[keys: string[], shown: string, meaning: string, act: (event: KeyboardEvent) => void]} Shortcut */

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {}); // a frame or a phone may refuse
}

/** @type {(event: KeyboardEvent) => boolean} Whether the key is meant for a text field, or an element with data-own-keys. */
const isTyping = ({ target }) =>
  target instanceof Element && target.closest("textarea, input:not([type=checkbox]), [contenteditable], [data-own-keys]") !== null;

/** The buttons, the timeline and the keyboard shortcuts of a round. */
export class Controls {
  #playback;
  #link;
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
   * @param {() => string} [options.link] Returns the address of the present moment.
   * @param {Shortcut[]} options.moreShortcuts
   * @param {AbortSignal} options.signal
   */
  constructor(playback, { hasCamera, link, moreShortcuts, signal }) {
    this.#playback = playback;
    this.#link = link;
    this.timeline = new Timeline(playback);
    const shortcuts = [...moreShortcuts, ...this.#shortcuts()];
    const showKeys = () => this.#open(t("Keys"), h("dl", "keys", shortcuts.flatMap(([, shown, meaning]) => [h("dt", {}, h("kbd", {}, shown)), h("dd", {}, meaning)])));
    shortcuts.push([["?"], "?", t("Show these keys"), showKeys]);
    addEventListener("keydown", (event) => this.#press(event, shortcuts), { signal });

    this.#play = h("button", { class: "icon main", onclick: () => playback.toggle() });
    this.#speed = h("select", { "aria-label": t("Speed"), title: t("Speed"), onchange: () => playback.setSpeed(Number(this.#speed.value)) },
      SPEEDS.map((speed) => h("option", { value: String(speed) }, `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`)));
    this.#camera = iconButton("camera", t("Follow the action"), () => playback.toggleCamera());
    this.#camera.hidden = !hasCamera;
    this.#stats = iconButton("stats", t("Statistics"), () => this.#showStats());
    this.#live = h("button", { class: "live", onclick: () => playback.goLive() }, t("Live"));
    this.element = h("footer", "controls",
      h("div", "transport",
        iconButton("back", t("One tick back"), () => playback.step(-1)), this.#play, iconButton("forward", t("One tick forward"), () => playback.step(1)),
        h("div", "clock", this.#clock, this.#length)),
      this.timeline.element,
      h("div", "tools", this.#live, this.#speed, this.#camera, this.#stats,
        link && iconButton("link", t("Copy a link to this moment"), () => this.#copyLink()),
        iconButton("keys", t("Keys"), showKeys), link && languageSwitch(), iconButton("screen", t("Full screen"), toggleFullScreen)),
      this.#dialog, this.#toast);
  }

  update() {
    const { playing, tick, round, spoilerFree, atEnd, following } = this.#playback;
    const action = playing ? t("Pause") : t("Play");
    if (this.#play.title !== action) {
      this.#play.title = this.#play.ariaLabel = action;
      fill(this.#play, icon(playing ? "pause" : "play"));
    }
    setText(this.#clock, seconds(tick));
    setText(this.#length, spoilerFree || round.live ? t("seconds") : t("of {time} s", { time: seconds(round.lastTick) }));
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
      [[" ", "k"], t("Space"), t("Play or pause"), () => playback.toggle()],
      [["ArrowLeft", "ArrowRight", ",", "."], "← →", t("One tick back or forward; with Shift, one second"), (event) => playback.step(way(event) * (event.shiftKey ? TICKS_PER_SECOND : 1))],
      [["j", "l"], "J L", t("Ten seconds back or forward"), (event) => playback.seek(playback.tick + way(event) * 10 * TICKS_PER_SECOND)],
      [["[", "]"], "[ ]", t("The death before or after"), jumpToDeath],
      [["Home", "End"], "Home End", t("The start or the end"), ({ key }) => playback.seek(key === "Home" ? 0 : Infinity)],
      [["ArrowDown", "ArrowUp", "-", "+", "="], "↓ ↑", t("Slower or faster"), (event) => playback.shiftSpeed(way(event))],
      [[..."0123456789"], "0–9", t("Inspect by id"), ({ key }) => playback.round.units[Number(key)] && playback.select(Number(key))],
      [["v"], "V", t("See only what it sees"), () => playback.toggleFog()],
      [["Escape"], "Esc", t("Close the inspector"), () => playback.select(undefined)],
      [["c"], "C", t("Follow the action, or show the whole arena"), () => playback.toggleCamera()],
      [["s"], "S", t("Statistics"), () => this.#stats.click()],
      [["f"], "F", t("Full screen"), toggleFullScreen],
    ];
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Shortcut[]} shortcuts
   */
  #press(event, shortcuts) {
    const withAltGr = event.getModifierState("AltGraph"); // many keyboards need it for [ and ]
    if (((event.ctrlKey || event.metaKey || event.altKey) && !withAltGr) || event.defaultPrevented || isTyping(event) || document.querySelector("dialog[open]")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const shortcut = shortcuts.find(([keys]) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    shortcut[3](new KeyboardEvent(event.type, { key, shiftKey: event.shiftKey }));
  }

  #showStats() {
    const { stats } = this.#playback.round.head;
    if (stats) this.#open(t("Statistics of the round"), statsTable(stats));
  }

  /**
   * @param {string} title
   * @param {HTMLElement} content
   */
  #open(title, content) {
    fill(this.#dialog, h("div", {}, h("header", {}, h("h2", {}, title), iconButton("close", t("Close"), () => this.#dialog.close())), content));
    this.#dialog.showModal();
  }

  async #copyLink() {
    history.replaceState(null, "", this.#link?.());
    const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    this.#toast.textContent = copied ? t("Copied a link to this moment") : t("The address bar has a link to this moment");
    this.#toast.animate({ opacity: [0, 1, 1, 1, 1, 1, 0] }, 2500);
  }
}
