// The ring wall, which closes in on those who hide, and the mark of the one whom sudden death spares.
import { clamp, INK, line, mix, ring, TURN } from "../../paint.js";
import { TICKS_PER_SECOND } from "../../words.js";
import { SAND, SIDE } from "./arena.js";

/**
 * @typedef {import("./effects.js").Scene} Scene
 * @typedef {import("../../round.js").GameEvent} GameEvent
 */

/** @type {(event: GameEvent, time: number) => number} How far along a closing is, from 0 to 1. Its event's tick is its first step. */
export const closedShare = ({ tick, seconds }, time) => clamp((time - tick + 1) / Math.max(seconds * TICKS_PER_SECOND, 1));

/**
 * Fills the sand outside a circle, and then calls back to draw more there.
 * @param {CanvasRenderingContext2D} ctx
 * @param {[number, number]} centre
 * @param {number} radius
 * @param {string | CanvasGradient} fill
 * @param {() => void} drawEdge
 */
export function coverOutside(ctx, [x, y], radius, fill, drawEdge) {
  const sand = new Path2D();
  sand.rect(SAND.left, SAND.top, SAND.right - SAND.left, SAND.bottom - SAND.top);
  ctx.save();
  ctx.clip(sand);
  sand.moveTo(x + radius, y);
  sand.arc(x, y, radius, 0, TURN);
  Object.assign(ctx, { fillStyle: fill }).fill(sand, "evenodd");
  drawEdge();
  ctx.restore();
}

/** @type {(scene: Scene, event: GameEvent) => void} Draws a palisade, a body's width outside where anyone can stand. */
export function drawRingWall({ ctx, frame }, event) {
  const [x, y] = event.at, radius = mix(SIDE / Math.SQRT2, event.amount, closedShare(event, frame.time)) + 0.75;
  coverOutside(ctx, event.at, radius, "#120d0b99", () => {
    ring(ctx, INK, 0.62, x, y, radius);
    ring(ctx, "#8b7563", 0.46, x, y, radius);
    ring(ctx, "#f2c15e", 0.07, x, y, radius - 0.3);
    // Stakes keep their angles, and every other one sinks as the gaps narrow.
    const stakes = 2 ** Math.round(Math.log2(7 * radius));
    for (let i = 0; i < stakes; i++) {
      const [stakeX, stakeY] = [x + radius * Math.cos((i / stakes) * TURN), y + radius * Math.sin((i / stakes) * TURN)];
      line(ctx, INK, 0.3, stakeX, stakeY, stakeX, stakeY - 0.6);
      line(ctx, "#c9a877", 0.17, stakeX, stakeY, stakeX, stakeY - 0.6);
    }
  });
}

/** @type {(scene: Scene, figure: import("../../round.js").Figure) => void} */
export function drawSparedHalo({ ctx, height }, { x, y }) {
  ring(ctx, INK, 0.09 * height, x, y - 1.08 * height, 0.24 * height, 0.07 * height);
  ring(ctx, "#ffe9a8", 0.05 * height, x, y - 1.08 * height, 0.24 * height, 0.07 * height);
}
