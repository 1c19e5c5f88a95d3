import { openDialog } from "web/dialog.js";
import { fill, h, setText } from "web/dom.js";
import { statsTable } from "./stats-table.js";
import { icon, iconButton } from "web/icons.js";
import { listenForKeys, toggleFullScreen } from "./keys.js";
import { languageSwitch, t } from "web/language.js";
import { preferences, SPEEDS } from "./playback.js";
import { soundButton, soundShortcut } from "./sound.js";
import { Timeline } from "./timeline.js";
import { seconds, TICKS_PER_SECOND } from "./words.js";

/** @typedef {import("./keys.js").Shortcut} Shortcut */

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
  /** Whether the server of a live round answers. */
  isConnected = true;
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
    const showKeys = listenForKeys([...moreShortcuts, ...this.#shortcuts()], signal);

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
      h("div", "tools", this.#live, this.#speed, this.#camera, soundButton(), this.#stats,
        link && iconButton("link", t("Copy a link to this moment"), () => this.#copyLink()),
        iconButton("keys", t("Keys"), showKeys), link && languageSwitch(), iconButton("screen", t("Full screen"), toggleFullScreen)),
      this.#toast);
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
    this.#live.hidden = !round.live || !this.isConnected;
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
      playback.pauseAt((way(event) > 0 ? deaths.find((tick) => tick > playback.tick) : deaths.findLast((tick) => tick < playback.tick)) ?? playback.tick);
    };
    return [
      [[" ", "k"], t("Space"), t("Play or pause"), () => playback.toggle()],
      [["ArrowLeft", "ArrowRight"], "← →", t("One tick back or forward; with Shift, one second"), (event) => playback.step(way(event) * (event.shiftKey ? TICKS_PER_SECOND : 1))],
      [[",", "."], ", .", t("One tick back or forward"), (event) => playback.step(way(event))],
      [["j", "l"], "J L", t("Ten seconds back or forward"), (event) => playback.seek(playback.tick + way(event) * 10 * TICKS_PER_SECOND)],
      [["[", "]"], "[ ]", t("The death before or after"), jumpToDeath],
      [["Home", "End"], "Home End", t("The start or the end"), ({ key }) => playback.seek(key === "Home" ? 0 : Infinity)],
      [["ArrowDown", "ArrowUp", "-", "+", "="], "↓ ↑", t("Slower or faster"), (event) => playback.shiftSpeed(way(event))],
      [[..."0123456789"], "0–9", t("Inspect by id"), ({ key }) => playback.round.units[Number(key)] && playback.select(Number(key))],
      [["g"], "G", t("Follow the one inspected"), () => playback.toggleTracking()],
      [["c"], "C", t("Follow the action, or show the whole arena"), () => playback.toggleCamera()],
      [["s"], "S", t("Statistics"), () => this.#stats.click()],
      soundShortcut,
    ];
  }

  #showStats() {
    const { stats } = this.#playback.round.head;
    if (stats) openDialog(t("Statistics of the round"), statsTable(stats));
  }

  async #copyLink() {
    history.replaceState(null, "", this.#link?.());
    const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    this.hint(copied ? t("Copied a link to this moment") : t("The address bar has a link to this moment"));
  }

  /**
   * Shows a line for a few seconds.
   * @param {string} words
   */
  hint(words) {
    this.#toast.textContent = words;
    this.#toast.animate({ opacity: [0, 1, 1, 1, 1, 1, 1, 1, 0] }, 3500);
  }
}
