// The map over time, and what each bot has seen of it.
import { eventReader } from "../../round.js";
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
  /** @type {string[]} By y. */
  #rows;
  /** @type {Pod[]} */
  #pods = [];
  /** @type {Map<number, Scan[]>} By unit. */
  #scans = new Map();
  /** @type {Map<number, Pod>} The newest in each cell. */
  #podAt = new Map();
  #read;

  /** @param {import("../../round.js").Round} round */
  constructor(round) {
    this.#rows = round.facts("MAP").toReversed();
    this.width = this.#rows[0].length;
    this.height = this.#rows.length;
    this.#read = eventReader(round, () => this.#start(round.head.hasEvents), (event, order) => this.#note(event, order));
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

  /** @param {boolean} hasEvents Without them, nothing says where pods come and go. */
  #start(hasEvents) {
    [this.#pods, this.#podAt, this.#scans] = [[], new Map(), new Map()];
    if (hasEvents) this.#rows.forEach((row, y) => [...row].forEach((symbol, x) => symbol === "*" && this.#addPod(x, y, 0, -1)));
  }

  /** @type {(x: number, y: number, fromTick: number, fromOrder: number) => void} */
  #addPod(x, y, fromTick, fromOrder) {
    const pod = { x, y, fromTick, fromOrder, toTick: Infinity, toOrder: Infinity, eater: -1 };
    this.#pods.push(pod);
    this.#podAt.set(y * this.width + x, pod);
  }

  /** @type {(event: import("../../round.js").GameEvent, order: number) => void} */
  #note(event, order) {
    const { kind, what, id, tick, at: [x, y] } = event;
    if (kind === "pod") this.#addPod(x, y, tick, order);
    if (kind === "eat") Object.assign(this.#podAt.get(y * this.width + x) ?? {}, { toTick: tick, toOrder: order, eater: id });
    if (kind !== "ability" || what !== "scan") return;
    if (!this.#scans.has(id)) this.#scans.set(id, []);
    this.#scans.get(id)?.push({ ...event, order });
  }
}
