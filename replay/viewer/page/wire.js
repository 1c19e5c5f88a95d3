// Loads what wire.go writes.
import { t } from "web/language.js";
import { load, loadJSON } from "web/load.js";

/**
 * @typedef {object} Start Where an empty address leads.
 * @property {string} [cup]
 * @property {string} [round]
 * @property {boolean} [show]
 * @property {boolean} [hasList]
 *
 * @typedef {object} Index
 * @property {string} title
 * @property {Message[]} [notes] That of each of the record's standings.
 * @property {Listing[]} rounds
 * @property {Listing[]} [cups]
 * @property {Tournament} [record]
 * @property {string} [resume]
 * @property {boolean} [live]
 *
 * @typedef {Index & {id: string, path: string, record: Tournament}} Cup A tournament's index.
 *
 * @typedef {object} Listing
 * @property {string} id Empty for a round that an export left out.
 * @property {Message} [title]
 * @property {string[]} [names]
 * @property {string} [started]
 * @property {"waiting" | "live" | "over"} [state]
 *
 * @typedef {{reason: string, winner: number, tied?: number[], ticks: number, amount?: number, rival?: number}} Verdict An engine.Verdict.
 *
 * @typedef {object} Tournament A record, as docs/log-format.md describes it.
 * @property {string} game
 * @property {string} started
 * @property {number} seed
 * @property {{format: string}} config
 * @property {number} qualifiers_per_heat In groups.
 * @property {{name: string, invalid?: string, bots: {name: string, invalid?: string}[] | null}[]} masters
 * @property {{stage: number, masters: number[], ranking?: number[]}[]} [heats]
 * @property {{heat: number, ticks: number, seats: Pick[], verdict?: Verdict}[]} rounds
 * @property {{place: number, index: number, wins: number, damage: number}[]} standings The place is 0 for a master that did not play.
 *
 * @typedef {{master: number, bot: number, place: number, death_tick: number, hp: number, summary: string, fault?: string}} Pick
 *
 * @typedef {{rows: string[][], align: string, notes: Message[]}} Table
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} master May be empty.
 * @property {number} colour For colours.js.
 * @property {number} masterIndex For names.js.
 * @property {string} [sprite]
 *
 * @typedef {object} Drill A replay.Drill. Each tick says when a point was reached, or a goal met or missed.
 * @property {Message} title
 * @property {{x: number, y: number, tick?: number}[]} [points]
 * @property {number} [reach]
 * @property {{text: Message, tick: number, visits?: boolean, miss?: Message}[] | null} goals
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
 * @property {Message} [cutOff]
 * @property {Table} [stats]
 * @property {Verdict} [verdict]
 * @property {Drill} [drill]
 * @property {string} [next]
 * @property {number[]} rows
 * @property {(Partial<import("./round.js").GameEvent> & {tick: number, kind: string, used?: number[]})[]} events
 */

/** @returns {Promise<Start>} */
export const loadStart = () => loadJSON("start");

/** @type {(signal?: AbortSignal) => Promise<Index>} */
export const loadIndex = (signal) => loadJSON("index", signal);

/**
 * @param {string} id
 * @returns {Promise<Cup>}
 */
export async function loadCup(id) {
  const path = `cups/${encodeURIComponent(id)}`;
  /** @type {Cup} */
  const cup = await loadJSON(path), { record } = cup;
  // Go writes an empty list as null.
  record.masters ??= [];
  record.rounds ??= [];
  record.standings ??= [];
  return { ...cup, id, path, title: cup.title || t("Tournament") };
}

/** @type {(id: string, cup?: Cup) => string} Returns the path of a tournament's round, or without one of a single round or a room. */
export const roundPath = (id, cup) => `${cup ? `${cup.path}/` : ""}rounds/${encodeURIComponent(id)}`;

/** @type {(cup: Cup) => Promise<Table>} The totals over all rounds. */
export const loadStats = ({ path }) => loadJSON(`${path}/stats`);

/**
 * Waits, if the round is live, until there is something after the cursor.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {string} [cursor]
 * @returns {Promise<Stretch>}
 */
export async function loadStretch(path, signal, cursor) {
  for (;;) {
    const stretch = await loadJSON(cursor ? `${path}?from=${cursor}` : path, signal);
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

/** @typedef {import("web/language.js").Message} Message */
