// The map over time, and what each bot has seen of it.
import { countUpTo } from "../../track.js";

/**
 * @typedef {import("../../round.js").GameEvent & {order: number}} Scan Its order is its place among all events.
 *
 * @typedef {object} Pod
 * @property {number} x
 * @property {number} y
 * @property {number} fromTick 0 for one of the first.
 * @property {number} toTick Infinity for one that is never eaten.
 * @property {number} fromOrder Bots take turns within a tick, so what a scan saw goes by the order of events.
 * @property {number} toOrder
 * @property {number} eater
 */

/** @type {(scan: Scan) => number[][]} Returns the cells of the other bots that a scan saw. */
export const spotted = ({ text }) => text.split(" ").filter(Boolean).map((cell) => cell.split(",").map(Number));

export class History {
  #round;
  /** @type {string[]} By y. */
  #rows;
  /** @type {Pod[]} */
  #pods = [];
  /** @type {Map<number, Scan[]>} By unit. */
  #scans = new Map();
  /** @type {import("../../round.js").GameEvent[] | undefined} A live round replaces its events as it grows. */
  #readFrom;

  /** @param {import("../../round.js").Round} round */
  constructor(round) {
    this.#round = round;
    this.#rows = round.facts("MAP").toReversed();
    this.width = this.#rows[0].length;
    this.height = this.#rows.length;
  }

  /** @type {(x: number, y: number) => boolean} Off the map counts as a wall, as it does in a scan. */
  isWall = (x, y) => (this.#rows[y]?.[x] ?? "#") === "#";

  /** @param {number} tick */
  podsAt(tick) {
    this.#read();
    return this.#pods.filter(({ fromTick, toTick }) => fromTick <= tick && tick < toTick);
  }

  /**
   * Returns a bot's scans up to a tick, oldest first.
   * @param {number} id
   * @param {number} tick
   */
  scansBy(id, tick) {
    this.#read();
    const scans = this.#scans.get(id) ?? [];
    return scans.slice(0, countUpTo(scans.length, (i) => scans[i].tick, tick));
  }

  /**
   * Returns what these scans showed: the newest scan of each cell, by y × width + x, and the pods that it had.
   * @param {Scan[]} scans Oldest first.
   */
  seenIn(scans) {
    const { width, height } = this;
    /** @type {(Scan | undefined)[]} */
    const newest = new Array(width * height).fill(undefined);
    for (const scan of scans) {
      const { at: [x, y], amount: radius } = scan;
      for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, height - 1); row++) {
        newest.fill(scan, row * width + Math.max(x - radius, 0), row * width + Math.min(x + radius + 1, width));
      }
    }
    const pods = this.#pods.filter(({ x, y, fromOrder, toOrder }) => {
      const scan = newest[y * width + x];
      return scan && fromOrder < scan.order && scan.order < toOrder;
    });
    return { newest, pods };
  }

  #read() {
    const { events, head } = this.#round;
    if (this.#readFrom === events) return;
    [this.#readFrom, this.#pods] = [events, []];
    this.#scans.clear();
    // Without events, nothing says where pods come and go.
    if (!head.hasEvents) return;

    /** @type {Map<number, Pod>} By cell. */
    const standing = new Map();
    /** @type {(x: number, y: number, fromTick: number, fromOrder: number) => void} */
    const add = (x, y, fromTick, fromOrder) => {
      const pod = { x, y, fromTick, fromOrder, toTick: Infinity, toOrder: Infinity, eater: -1 };
      this.#pods.push(pod);
      standing.set(y * this.width + x, pod);
    };
    this.#rows.forEach((row, y) => [...row].forEach((symbol, x) => symbol === "*" && add(x, y, 0, -1)));
    events.forEach((event, order) => {
      const { kind, what, id, tick, at: [x, y] } = event;
      if (kind === "pod") add(x, y, tick, order);
      if (kind === "eat") Object.assign(standing.get(y * this.width + x) ?? {}, { toTick: tick, toOrder: order, eater: id });
      if (kind !== "ability" || what !== "scan") return;
      if (!this.#scans.has(id)) this.#scans.set(id, []);
      this.#scans.get(id)?.push({ ...event, order });
    });
  }
}
