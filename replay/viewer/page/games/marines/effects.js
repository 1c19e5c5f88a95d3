// Bullets and flares. A bullet or a flare leaves at the start of its event's tick.
import { clamp, clipTo, disc, easeOut, glow, line, ring, spray } from "../../paint.js";
import { during } from "../shared.js";

/** @typedef {import("../top-down.js").Scene} Scene */

/**
 * @param {Scene} scene
 * @param {number} perTick How far a bullet flies.
 * @param {number} radius A marine's.
 */
export function drawBullets({ ctx, recent, frame: { time, round } }, perTick, radius) {
  const hits = new Map(recent.filter(({ kind }) => kind === "hit").map((hit) => [hit.ref, hit]));
  for (const { kind, id, tick, ref, at: [x, y], to } of recent) {
    const age = time - tick + 1;
    if (kind !== "attack" || age <= 0) continue;
    const range = Math.hypot(to[0] - x, to[1] - y), hit = hits.get(ref);
    /** @type {(distance: number) => [number, number]} */
    const along = (distance) => (range ? [x + ((to[0] - x) * distance) / range, -y - ((to[1] - y) * distance) / range] : [x, -y]);
    if (age < 2.5) glow(ctx, "#ffe08a", ...along(1.7 * radius), radius * (2 - 0.6 * age));

    const flown = age * perTick;
    if (hit ? time >= hit.tick : flown >= range) continue;
    const head = along(flown), tail = along(Math.max(flown - 4.5 * radius, 0)), { colour } = round.units[id];
    const trail = ctx.createLinearGradient(...tail, ...head);
    trail.addColorStop(0, colour + "00");
    trail.addColorStop(1, colour);
    line(ctx, trail, 0.36 * radius, ...tail, ...head);
    glow(ctx, colour, ...head, 0.95 * radius);
    disc(ctx, "#ffffff", ...head, 0.2 * radius);
  }
}

/**
 * A flare hangs over the field until its second report, and each report sends out a ring.
 * @param {Scene} scene
 * @param {number} flareTicks
 * @param {number} side The field's.
 */
export function drawFlares(scene, flareTicks, side) {
  const { ctx, frame } = scene, fadeTicks = 6;
  ctx.save();
  clipTo(ctx, 0, -side, side, side);
  during(scene, "ability", flareTicks + fadeTicks, ({ id, tick, at: [x, y] }) => {
    const age = frame.time - tick, height = Math.max(-y - 0.13 * side * easeOut((age + 1) / flareTicks), -0.98 * side);
    const brightness = clamp((flareTicks + fadeTicks - age) / fadeTicks), { colour } = frame.round.units[id];
    ctx.globalAlpha = 0.3 * brightness;
    glow(ctx, "#ffe9c4", x, height, 0.75 * side);
    ctx.globalAlpha = brightness;
    line(ctx, "#ffffff30", 0.005 * side, x, -y, x, height);
    glow(ctx, "#fff3d6", x, height, 0.06 * side);
    spray(9, tick + Math.floor(age), (dx, dy) => line(ctx, "#fffaf0", 0.002 * side, x, height, x + 0.03 * side * dx, height + 0.03 * side * dy));
    for (const sinceReport of [age, age - flareTicks]) {
      if (sinceReport < 0) continue;
      ctx.globalAlpha = 0.7 * clamp(1 - sinceReport / fadeTicks);
      ring(ctx, colour, 0.005 * side, x, -y, side * (0.05 + sinceReport / fadeTicks));
    }
  });
  ctx.restore();
}
