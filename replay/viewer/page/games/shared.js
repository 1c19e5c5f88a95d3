// What the drawings of all games share.
import { clamp, easeOut } from "../paint.js";
import { label } from "../pictures.js";
import { completeEvent } from "../round.js";

/**
 * @typedef {import("../games.js").Scene} Scene
 * @typedef {import("../round.js").Figure} Figure
 * @typedef {import("../round.js").GameEvent} GameEvent
 * @typedef {import("../round.js").Unit} Unit
 */

/**
 * Calls back for each recent event of a kind while it lasts, with how far along it is.
 * @param {Scene & {recent: GameEvent[]}} scene
 * @param {string} kind
 * @param {number} ticks
 * @param {(event: GameEvent, progress: number) => void} draw
 */
export function during({ recent, frame, ctx }, kind, ticks, draw) {
  for (const event of recent) {
    const progress = (frame.time - event.tick) / ticks;
    if (event.kind === kind && progress >= 0 && progress < 1) draw(event, progress);
  }
  ctx.globalAlpha = 1;
}

/** How many ticks a floating text lasts. */
export const FLOAT_TICKS = 11;

/**
 * Draws text that rises from a point and fades, such as damage.
 * @param {Scene} scene
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} age In ticks.
 * @param {string} colour
 * @param {number} [size] In em.
 */
export function floatingText(scene, text, x, y, age, colour, size = 1) {
  if (age < 0 || age >= FLOAT_TICKS) return;
  scene.ctx.globalAlpha = clamp((FLOAT_TICKS - age) / 4);
  label(scene, text, x, y - easeOut(age / FLOAT_TICKS) * 2 * scene.em, colour, size);
  scene.ctx.globalAlpha = 1;
}

/**
 * Finds the figure nearest to a point within a reach, preferring the living.
 * @param {Figure[]} figures
 * @param {(figure: Figure) => number} distanceTo
 * @param {number} reach
 */
export function nearest(figures, distanceTo, reach) {
  return figures
    .filter((figure) => distanceTo(figure) <= reach)
    .sort((a, b) => Number(a.dead) - Number(b.dead) || distanceTo(a) - distanceTo(b))[0];
}

/**
 * Makes up the hits on a unit whose round has no events file, in a game in which only they take hp.
 * @param {Unit} unit
 */
export function hitsFromRows({ id, track, deathTick }) {
  const worthShowing = 3; // a burn takes a little on every tick
  /** @type {GameEvent[]} */
  const events = [];
  let lost = 0;
  track.ticks.forEach((tick, index) => {
    const at = track.place(index);
    const drop = index > 0 ? track.value(index - 1, "hp") - track.value(index, "hp") : 0;
    lost = drop > 0 && tick <= deathTick ? lost + drop : 0;
    if (lost >= worthShowing) {
      events.push(completeEvent({ tick, kind: "hit", id, amount: lost, at }));
      lost = 0;
    }
  });
  return events;
}
