import { clamp } from "./paint.js";
import { TICKS_PER_SECOND } from "./words.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** What the watcher has chosen, which lasts from one round to the next. */
export const preferences = { speed: 1, follow: !matchMedia("(prefers-reduced-motion: reduce)").matches };

/** How long playing goes on after the last tick, so that the last death and the winner's cheer can be seen. */
const AFTERGLOW_TICKS = 24;

/** The state of one viewing of a round: its clock and who is inspected. */
export class Playback {
  playing = true;
  /** @type {number | undefined} The id of the unit in the inspector. */
  selected;
  /** Whether to show only what that unit sees. */
  fog = false;
  /** Whether the camera stays with that unit. */
  tracking = false;
  /** The seconds that must pass before the round starts. */
  countdown = 0;
  /** Whether to keep up with the newest tick of a live round. */
  following;
  /** Whether to hide everything after the furthest tick that has been watched. */
  spoilerFree;
  #furthest = 0;

  /**
   * @param {import("./round.js").Round} round
   * @param {boolean} spoilerFree
   * @param {() => void} changed Hears of every change but the passing of time.
   */
  constructor(round, spoilerFree, changed) {
    this.round = round;
    this.spoilerFree = spoilerFree;
    this.changed = changed;
    this.following = round.live;
    /** In ticks. */
    this.time = round.live ? round.lastTick : round.firstTick;
  }

  get tick() {
    return Math.min(Math.floor(this.time), this.round.lastTick);
  }

  /** Whether the last tick of a finished round is showing. */
  get atEnd() {
    return !this.round.live && this.time >= this.round.lastTick;
  }

  /** Whether it has played to its end and stopped by itself, and was not paused on the way. */
  get ranOut() {
    return !this.playing && this.time >= this.round.lastTick + AFTERGLOW_TICKS;
  }

  /** The last tick that the timeline may tell of. */
  get known() {
    this.#furthest = Math.max(this.#furthest, this.tick);
    return this.spoilerFree ? this.#furthest : this.round.lastTick;
  }

  /** The tick at the timeline's right end. While the round's end is hidden or still to come, it is the next whole minute. */
  get horizon() {
    const minute = 60 * TICKS_PER_SECOND;
    return this.spoilerFree || this.round.live ? (Math.floor(this.known / minute) + 1) * minute : this.known;
  }

  /** @param {number} elapsed Seconds of real time. */
  advance(elapsed) {
    const { live, lastTick } = this.round;
    const catchUpSeconds = 0.3;
    if (this.countdown > 0) {
      this.countdown = Math.max(this.countdown - elapsed * Math.max(preferences.speed, 1), 0);
      return;
    }
    let ticksPerSecond = TICKS_PER_SECOND * preferences.speed;
    // It plays faster the further it is behind the newest tick, and so matches the server's pace, whatever that is.
    if (this.following) ticksPerSecond = Math.max((lastTick - this.time) / catchUpSeconds, live ? 2 : TICKS_PER_SECOND);
    const end = live ? lastTick : lastTick + AFTERGLOW_TICKS;
    this.time = Math.min(this.time + elapsed * ticksPerSecond, end);
    if (this.time < end) return;
    if (live) this.following = true;
    else this.pause();
  }

  play() {
    if (this.atEnd) this.time = this.round.firstTick;
    this.playing = true;
    this.changed();
  }

  /** Stops on a whole tick, so that the picture and the inspector agree. */
  pause() {
    this.playing = this.following = false;
    this.time = Math.floor(this.time);
    this.changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /**
   * Goes to a tick, but not past what may be known.
   * @param {number} tick
   */
  seek(tick) {
    this.jumpTo(Math.min(tick, this.known));
  }

  /** @param {number} tick */
  jumpTo(tick) {
    this.countdown = 0;
    this.time = clamp(Math.round(tick), this.round.firstTick, this.round.lastTick);
    this.following = false;
    this.changed();
  }

  /** @param {number} ticks */
  step(ticks) {
    this.playing = false;
    this.jumpTo(this.tick + ticks);
  }

  /** @param {number} tick */
  pauseAt(tick) {
    this.playing = false;
    this.seek(tick);
  }

  /** Goes to the selected unit's death, and shows only what it saw. */
  showLastView() {
    this.fog = true;
    this.pauseAt(this.round.units[this.selected ?? 0].deathTick);
  }

  goLive() {
    this.seek(this.round.lastTick);
    this.following = true;
    this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    preferences.speed = speed;
    this.changed();
  }

  /** @param {number} steps Up or down the list of speeds. */
  shiftSpeed(steps) {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(preferences.speed) + steps, 0, SPEEDS.length - 1)]);
  }

  /** @param {number | undefined} id */
  select(id) {
    this.selected = id;
    this.fog &&= id !== undefined;
    this.tracking &&= id !== undefined;
    this.changed();
  }

  /**
   * Selects a unit from a list. In a crowd, the camera goes to it.
   * @param {number} id
   */
  pick(id) {
    this.tracking ||= this.round.isCrowd;
    this.select(id);
  }

  toggleTracking() {
    this.tracking = !this.tracking && this.selected !== undefined;
    this.changed();
  }

  toggleFog() {
    this.fog = !this.fog && this.selected !== undefined;
    this.changed();
  }

  toggleCamera() {
    preferences.follow = !preferences.follow;
    this.changed();
  }
}
