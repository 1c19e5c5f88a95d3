import { clamp } from "./paint.js";

/** @typedef {import("./games.js").Box} Box */

const ticksPerKey = 6;
const keysAround = 3;

/**
 * Returns a box round the living units, which glides as they move. It depends on the time alone, so that
 * seeking works. It is a weighted mean of several boxes, each round the units' places over a span that includes this time.
 * @param {import("./round.js").Round} round
 * @param {import("./round.js").Unit[]} units
 * @param {number} time
 * @param {{x: number, y: number}[]} [points] To take in as well.
 * @returns {Box}
 */
export function actionBox(round, units, time, points = []) {
  const key = Math.floor(time / ticksPerKey);
  const samples = Array.from({ length: 4 * keysAround + 2 }, (_, i) => boxAt(round, units, (key - 2 * keysAround + i) * ticksPerKey));
  const mean = { left: 0, top: 0, right: 0, bottom: 0 };
  for (let i = 1; i <= 2 * keysAround; i++) {
    const weight = (keysAround - Math.abs(key - keysAround + i - time / ticksPerKey)) / keysAround ** 2;
    const near = samples.slice(i, i + 2 * keysAround + 1);
    mean.left += weight * Math.min(...near.map((box) => box.left));
    mean.top += weight * Math.min(...near.map((box) => box.top));
    mean.right += weight * Math.max(...near.map((box) => box.right));
    mean.bottom += weight * Math.max(...near.map((box) => box.bottom));
  }
  return points.reduce(including, mean);
}

/** @type {(box: Box, point: {x: number, y: number}) => Box} */
const including = ({ left, top, right, bottom }, { x, y }) => ({ left: Math.min(left, x), top: Math.min(top, y), right: Math.max(right, x), bottom: Math.max(bottom, y) });

/**
 * @param {import("./round.js").Round} round
 * @param {import("./round.js").Unit[]} units
 * @param {number} wanted A tick, perhaps outside the round.
 */
function boxAt(round, units, wanted) {
  const lingerTicks = 10;
  const tick = clamp(wanted, round.firstTick, round.lastTick);
  let box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { track, deathTick } of units) {
    const index = track.indexAt(tick);
    if (index < 0 || tick > deathTick + lingerTicks) continue;
    box = including(box, { x: track.value(index, "x"), y: track.value(index, "y") });
  }
  return box;
}
