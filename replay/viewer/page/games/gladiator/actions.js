// The action codes of the log, and the events that they imply when a log has no events file.
import { completeEvent } from "../../round.js";
import { TICKS_PER_SECOND } from "../../words.js";
import { along } from "./heading.js";

export const Action = { fireball: 0, teleport: 1, charge: 2, block: 3, assassinate: 4, ambush: 5, melee: 6, arrow: 7, move: 8 };

/**
 * Makes up what the engine would have told, as far as the rows allow.
 * @param {import("../../round.js").Round} round
 */
export function eventsFromRows(round) {
  /** @type {Parameters<typeof completeEvent>[0][]} */
  const events = [];
  for (const { id, track, deathTick } of round.units) {
    track.ticks.forEach((tick, index) => {
      const before = Math.max(index - 1, 0), action = track.value(index, "action"), level = track.value(index, "level");
      const at = track.place(index), what = round.head.actions[action];
      if (tick > deathTick) return;
      if (level > track.value(before, "level")) events.push({ tick, kind: "level", id, amount: level, at });
      if (!what || (index > 0 && action === track.value(before, "action"))) return;
      if (action <= Action.ambush) events.push({ tick, kind: "ability", id, what, at });
      if (action === Action.teleport) events.push({ tick, kind: "teleport", id, at: track.place(before), to: at });
      if (![Action.melee, Action.arrow, Action.assassinate, Action.fireball].includes(action)) return;

      const [dx, dy] = along(track.value(index, "heading")), ref = events.length + 1;
      const struckAfter = action === Action.melee ? round.rule("melee_range") : distanceToBody(round, id, tick, at, dx, dy);
      const paces = Math.min(struckAfter, round.rule("projectile_range"));
      /** @type {[number, number]} */
      const to = [at[0] + dx * paces, at[1] + dy * paces];
      events.push({ tick, kind: "attack", id, what, ref, at, to });
      if (action === Action.fireball && paces === struckAfter) {
        const flightTicks = Math.max(Math.ceil((paces * TICKS_PER_SECOND) / round.rule("projectile_speed")), 1);
        events.push({ tick: tick + flightTicks - 1, kind: "burst", id, ref, at: to, amount: round.rule("burst_radius") });
      }
    });
  }
  return events.map(completeEvent);
}

/**
 * Returns how far a shot flies to the first body near its line, or Infinity.
 * @param {import("../../round.js").Round} round
 * @param {number} shooter
 * @param {number} tick
 * @param {[number, number]} from
 * @param {number} dx
 * @param {number} dy
 */
function distanceToBody(round, shooter, tick, [x, y], dx, dy) {
  const slack = 1.5; // the log rounds positions and headings
  return Math.min(...round.units.map(({ id, track, deathTick }) => {
    const index = track.indexAt(tick);
    if (id === shooter || index < 0 || tick > deathTick) return Infinity;
    const [toX, toY] = [track.value(index, "x") - x, track.value(index, "y") - y];
    const ahead = toX * dx + toY * dy, aside = Math.abs(toX * dy - toY * dx);
    return ahead > 0 && aside <= slack * round.rule("projectile_radius") ? ahead : Infinity;
  }));
}
