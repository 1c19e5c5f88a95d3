import { askedColour, colourOf, emblemOf } from "./colours.js";
import { countUpTo, Track } from "./track.js";

/**
 * @typedef {Record<string, number>} Row A log row, by the names of the game's columns.
 *
 * @typedef {object} GameEvent An engine.Event. What the file leaves out is 0, "" or, for `by`, -1.
 * @property {number} tick
 * @property {string} kind
 * @property {number} id
 * @property {number} by
 * @property {string} what
 * @property {number} amount
 * @property {number} seconds
 * @property {number} ref
 * @property {[number, number]} at
 * @property {[number, number]} to
 * @property {import("web/language.js").Message} cause A death's text, in each language.
 * @property {string} text
 *
 * @typedef {object} Unit One body, over the whole round.
 * @property {number} id
 * @property {number} seat
 * @property {string} name
 * @property {string} letter Tells the units of one seat apart. It is empty if the seat has only one.
 * @property {string} master May be empty.
 * @property {number} masterIndex
 * @property {number} colourIndex For colours.js.
 * @property {string} colour
 * @property {string} emblem
 * @property {Track} track
 * @property {number} deathTick Infinity for one that lives.
 * @property {number} peakHp
 *
 * @typedef {object} Figure One unit at one moment.
 * @property {Unit} unit
 * @property {Row} row Its last row at or before the moment.
 * @property {Row} next The row after that, or the same.
 * @property {number} x Between the two rows.
 * @property {number} y
 * @property {boolean} dead
 *
 * @typedef {object} Frame One moment. At a whole time, everything is exactly as logged for that tick.
 * @property {Round} round
 * @property {number} time In ticks, with a fraction. It runs a little past the last tick.
 * @property {number} tick The time rounded down, and no later than the last tick.
 * @property {Figure[]} figures Everyone who has entered, by id, the dead too.
 */

/**
 * @param {Partial<GameEvent> & {tick: number, kind: string}} event
 * @returns {GameEvent}
 */
export const completeEvent = ({ tick, kind, id = -1, by = -1, what = "", amount = 0, seconds = 0, ref = 0, at = [0, 0], to = [0, 0], text = "", cause = text }) =>
  ({ tick, kind, id, by, what, amount, seconds, ref, at, to, text, cause });

/** More units than this are a crowd, in which names and effects are plainer. */
export const MOST_AT_A_GLANCE = 16;

/** A round in memory. A live one grows by append. */
export class Round {
  /** @type {Unit[]} */
  units = [];
  /** @type {GameEvent[]} In order of time, without prints and fuel. */
  events = [];
  /** @type {GameEvent[]} Their id is a seat. */
  prints = [];
  /** @type {(ImageBitmap | undefined)[]} By seat. */
  sprites = [];
  firstTick = Infinity;
  lastTick = 0;
  /** @type {Map<number, {tick: number, used: number[]}[]>} */
  #fuel = new Map();
  /** @type {Map<Unit, {index: number, row: Row, next: Row}>} */
  #rowsInUse = new Map();

  /** @param {import("./wire.js").Stretch} stretch */
  constructor(stretch) {
    /** Seats, columns, actions and the like, as of the latest stretch. */
    this.head = stretch;
    this.append(stretch);
  }

  /** @param {import("./wire.js").Stretch} stretch */
  append(stretch) {
    this.head = { ...stretch, rows: [], events: [] };
    this.#addUnits();
    this.#addRows(stretch.rows);
    this.#rowsInUse.clear();
    const added = stretch.hasEvents ? [] : this.units.flatMap(deathFromRows);
    for (const event of stretch.events) {
      const { tick, kind, id = -1, used = [] } = event;
      if (kind === "fuel") this.#fuel.set(id, [...(this.#fuel.get(id) ?? []), { tick, used }]);
      else if (kind === "print") this.prints.push(completeEvent(event));
      else if (id === -1 || this.units[id]) added.push(completeEvent(event));
    }
    this.addEvents(added);
  }

  /**
   * Ends a live round with the whole of it, which has the fuel of its last ticks.
   * @param {import("./wire.js").Stretch} whole
   */
  finish(whole) {
    this.events = [];
    this.prints = [];
    this.#fuel.clear();
    this.append(whole);
  }

  /**
   * Later events extend the list. Any others replace it, which tells eventReader to start over.
   * @param {GameEvent[]} events
   */
  addEvents(events) {
    const areLater = events.every(({ tick }, i) => tick >= ((events[i - 1] ?? this.events.at(-1))?.tick ?? 0));
    if (areLater) events.forEach((event) => this.events.push(event));
    else this.events = this.events.concat(events).sort((a, b) => a.tick - b.tick);
  }

  /** Whether more is to come. */
  get live() {
    return this.head.next !== undefined;
  }

  /** Whether there are too many units to take in at a glance. */
  get isCrowd() {
    return this.units.length > MOST_AT_A_GLANCE;
  }

  /**
   * Returns the name to call a unit by. Among namesakes it is its master's, as in a crowd, where people look for their own.
   * @param {Unit} unit
   */
  knownAs({ name, master }) {
    return ((this.isCrowd || this.units.some((other) => other.name === name && other.master !== master)) && master) || name;
  }

  #addUnits() {
    const { game, seats, unitsPerSeat, columns } = this.head;
    const names = columns.map((column) => column.Name);
    for (let id = this.units.length; id < seats.length * unitsPerSeat; id++) {
      const seat = Math.floor(id / unitsPerSeat);
      const { name, master, masterIndex } = seats[seat], colour = askedColour(game, seats, seat) ?? seats[seat].colour;
      this.units.push({
        id, seat, name, master, masterIndex, letter: unitsPerSeat > 1 ? String.fromCharCode(65 + (id % unitsPerSeat)) : "",
        colourIndex: colour, colour: colourOf(colour), emblem: emblemOf(colour), track: new Track(names), deathTick: Infinity, peakHp: 0,
      });
    }
  }

  /** @param {number[]} rows */
  #addRows(rows) {
    const { columns } = this.head;
    const scales = columns.map((column) => 10 ** column.Decimals);
    const hp = columns.findIndex((column) => column.Name === "hp");
    const latest = this.units.map(() => new Float64Array(columns.length));
    for (let at = 0; at < rows.length; ) {
      const tick = rows[at++], unit = this.units[rows[at++]], row = latest[unit.id];
      for (let changed = rows[at++]; changed !== 0; changed &= changed - 1) {
        const column = 31 - Math.clz32(changed & -changed);
        row[column] = rows[at++] / scales[column];
      }
      unit.track.put(tick, row);
      unit.peakHp = Math.max(unit.peakHp, row[hp]);
      this.firstTick = Math.min(this.firstTick, tick);
      this.lastTick = Math.max(this.lastTick, tick);
    }
    for (const unit of this.units) {
      let index = unit.track.ticks.length;
      while (index > 0 && unit.track.value(index - 1, "hp") <= 0) index--;
      unit.deathTick = unit.track.ticks[index] ?? Infinity;
    }
  }

  /**
   * Returns the values of a header's "#KEY value" lines, in order.
   * @param {string} key
   */
  facts(key) {
    return this.head.facts.filter((fact) => fact.Key === key).map((fact) => fact.Value);
  }

  /**
   * Returns the number that a rule had, or without an events file its default.
   * @param {string} key
   */
  rule(key) {
    return Number(this.head.rules[key]);
  }

  /**
   * Returns the events with after < tick <= upTo.
   * @param {number} after
   * @param {number} upTo
   */
  between(after, upTo) {
    const upToTick = (/** @type {number} */ tick) => countUpTo(this.events.length, (i) => this.events[i].tick, tick);
    return this.events.slice(upToTick(after), upToTick(upTo));
  }

  /**
   * Returns the fuel that a seat's program used on a tick, if that is known.
   * @param {number} seat
   * @param {number} tick
   */
  fuel(seat, tick) {
    const run = this.#fuel.get(seat)?.findLast((run) => run.tick <= tick);
    return run?.used[tick - run.tick] ?? (this.head.hasEvents && !this.live ? 0 : undefined);
  }

  /**
   * @param {number} time
   * @returns {Frame}
   */
  frame(time) {
    const tick = Math.min(Math.floor(time), this.lastTick);
    /** @type {Figure[]} */
    const figures = [];
    for (const unit of this.units) {
      const { track } = unit;
      const dead = tick >= unit.deathTick;
      const index = track.indexAt(Math.min(tick, unit.deathTick));
      if (index < 0) continue;
      const moves = !dead && track.ticks[index + 1] === tick + 1;
      let rows = this.#rowsInUse.get(unit);
      if (rows?.index !== index) {
        rows = { index, row: track.row(index), next: track.row(Math.min(index + 1, track.ticks.length - 1)) };
        this.#rowsInUse.set(unit, rows);
      }
      const { row } = rows, next = moves ? rows.next : row, part = time - tick;
      figures.push({ unit, row, next, dead, x: row.x + (next.x - row.x) * part, y: row.y + (next.y - row.y) * part });
    }
    return { round: this, time, tick, figures };
  }
}

/**
 * Returns a function that reads the events added since its last call, so that a live round costs no more as it grows.
 * @param {{events: GameEvent[]}} round
 * @param {() => void} start Comes before the first event, and again if the round's list is replaced.
 * @param {(event: GameEvent, index: number) => void} read
 */
export function eventReader(round, start, read) {
  /** @type {GameEvent[] | undefined} */
  let events;
  let done = 0;
  return () => {
    if (events !== round.events) {
      [events, done] = [round.events, 0];
      start();
    }
    for (; done < events.length; done++) read(events[done], done);
  };
}

/**
 * Finds the death of a unit whose round has no events file.
 * @param {Unit} unit
 */
function deathFromRows({ id, track, deathTick: tick }) {
  return tick === Infinity ? [] : [completeEvent({ tick, kind: "death", id, at: track.place(track.indexAt(tick)) })];
}
