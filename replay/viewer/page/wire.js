// Loads what wire.go writes.
import { load, loadJSON } from "./load.js";

/**
 * @typedef {object} Index
 * @property {string} title
 * @property {Listing[]} rounds
 * @property {Tournament} [record]
 * @property {boolean} [live]
 *
 * @typedef {object} Listing
 * @property {string} id Empty for a round that an export left out.
 * @property {string} title
 * @property {string} [note]
 * @property {"waiting" | "live" | "over"} [state]
 *
 * @typedef {object} Tournament A record, as docs/log-format.md describes it.
 * @property {string} game
 * @property {string} started
 * @property {number} seed
 * @property {{format: string}} config
 * @property {{name: string, invalid?: string, bots: {name: string, invalid?: string}[] | null}[]} masters
 * @property {{stage: number, masters: number[], ranking?: number[]}[]} [heats]
 * @property {{heat: number, ticks: number, seats: Pick[]}[]} rounds
 * @property {{place: number, index: number, wins: number, damage: number, note: string}[]} standings
 *
 * @typedef {{master: number, bot: number, place: number, death_tick: number, hp: number, summary: string, fault?: string}} Pick
 *
 * @typedef {{rows: string[][], align: string, notes: string[]}} Table
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} master May be empty.
 * @property {number} colour For colours.js.
 * @property {string} [sprite]
 * @property {number} [place]
 *
 * @typedef {object} Stretch A whole round, or the next part of a live one.
 * @property {string} game
 * @property {{Name: string, Label: string, Decimals: number}[]} columns
 * @property {string[]} actions
 * @property {number} unitsPerSeat
 * @property {{Key: string, Value: string}[]} facts
 * @property {Record<string, string>} rules
 * @property {Seat[]} seats
 * @property {boolean} hasEvents
 * @property {string} [cutOff]
 * @property {Table} [stats]
 * @property {string} [next]
 * @property {number[]} rows
 * @property {(Partial<import("./round.js").GameEvent> & {tick: number, kind: string, used?: number[]})[]} events
 */

/** @returns {Promise<Index>} */
export async function loadIndex() {
  /** @type {Index} */
  const index = await loadJSON("index");
  if (index.record) {
    // Go writes an empty list as null.
    index.record.masters ??= [];
    index.record.rounds ??= [];
    index.record.standings ??= [];
  }
  return index;
}

/** @returns {Promise<Table>} The totals over all rounds. */
export const loadStats = () => loadJSON("stats");

/**
 * Waits, if the round is live, until there is something after the cursor.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {string} [cursor]
 * @returns {Promise<Stretch>}
 */
export async function loadStretch(id, signal, cursor) {
  for (;;) {
    const stretch = await loadJSON(`rounds/${encodeURIComponent(id)}${cursor ? `?from=${cursor}` : ""}`, signal);
    if (stretch) return stretch;
  }
}

/**
 * @param {string | undefined} hash
 * @returns {Promise<ImageBitmap | undefined>} Nothing for a sheet that is missing or broken.
 */
export async function loadSprite(hash) {
  if (!hash) return undefined;
  return load(`sprites/${hash}`)
    .then((png) => createImageBitmap(png))
    .catch(() => undefined);
}
