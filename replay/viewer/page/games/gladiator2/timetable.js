// What each gladiator is saying, winding up and carrying at any time, from the round's events.
import { countUpTo } from "../../track.js";
import { TICKS_PER_SECOND } from "../../words.js";

/** @typedef {import("../../round.js").GameEvent} GameEvent */

export class Timetable {
  /** @type {Map<string, GameEvent[]>} By unit and topic, in order of time. */
  #events = new Map();

  /** @param {{events: GameEvent[]}} round */
  constructor({ events }) {
    for (const event of events) {
      const key = `${event.id} ${event.kind === "attack" || event.kind === "ability" ? "effect" : event.kind}`;
      if (!this.#events.has(key)) this.#events.set(key, []);
      this.#events.get(key)?.push(event);
    }
  }

  /** @type {(id: number, topic: string, time: number) => {all: GameEvent[], past: number}} */
  #upTo(id, topic, time) {
    const all = this.#events.get(`${id} ${topic}`) ?? [];
    return { all, past: countUpTo(all.length, (i) => all[i].tick, time) };
  }

  /** @type {(id: number, time: number) => string} */
  speech(id, time) {
    const { all, past } = this.#upTo(id, "speech", time), said = all[past - 1];
    return said && time < said.tick + Math.round(said.seconds * TICKS_PER_SECOND) ? said.text : "";
  }

  /**
   * Returns the action whose effect is still to come. A stun puts that off, so the effect's own event says when it is due.
   * @param {number} id
   * @param {number} time
   */
  windUp(id, time) {
    const { all, past } = this.#upTo(id, "wind-up", time), begun = all[past - 1];
    if (!begun) return undefined;
    const planned = begun.tick + Math.round(begun.seconds * TICKS_PER_SECOND);
    const effects = this.#upTo(id, "effect", planned - 1), effect = effects.all[effects.past];
    const due = effect?.what === begun.what && effect.tick <= (all[past]?.tick ?? Infinity) ? effect.tick : planned;
    return time < due ? { what: begun.what, due, progress: (time - begun.tick + 1) / (due - begun.tick + 1) } : undefined;
  }

  /** @type {(id: number, tick: number) => string[]} Returns the potions that are not yet drunk. */
  potions(id, tick) {
    const left = (this.#upTo(id, "slots", tick).all[0]?.text ?? "").split(",").filter(Boolean);
    const { all, past } = this.#upTo(id, "potion", tick);
    for (const { what } of all.slice(0, past)) if (left.includes(what)) left.splice(left.indexOf(what), 1);
    return left;
  }
}
