// A marine in powered armour, from above.
import { shade } from "../../colours.js";
import { disc, line, ring } from "../../paint.js";

const OUTLINE = "#070b11";

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} colour
 * @param {number} x On the canvas.
 * @param {number} y
 * @param {number} radius
 * @param {{heading: number, stride?: number, dead?: boolean, unarmed?: boolean}} pose The stride is from -1 to 1.
 */
export function drawMarine(ctx, colour, x, y, radius, { heading, stride = 0, dead = false, unarmed = false }) {
  const armour = dead ? shade(colour, -0.6) : colour;
  /** @type {(fill: string, x: number, y: number, across: number, down?: number) => void} */
  const plate = (fill, x, y, across, down = across) => {
    ring(ctx, OUTLINE, 0.16, x, y, across, down);
    disc(ctx, fill, x, y, across, down);
  };
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(radius, radius);
  disc(ctx, "#00000055", 0.1, 0.18, 1.1);
  ctx.rotate(heading);

  for (const side of [-1, 1]) plate(shade(armour, -0.5), 0.1 + 0.55 * stride * side, 0.36 * side, 0.42, 0.22);
  plate(shade(armour, -0.45), -0.52, 0, 0.32, 0.52);
  if (!dead && !unarmed) {
    line(ctx, OUTLINE, 0.44, 0.2, -0.62, 0.85, 0.2);
    line(ctx, shade(armour, -0.25), 0.3, 0.2, -0.62, 0.85, 0.2);
    line(ctx, OUTLINE, 0.4, 0.2, 0.36, 1.2, 0.2);
    line(ctx, OUTLINE, 0.26, 1.2, 0.2, 1.65, 0.12);
    line(ctx, "#aab6c2", 0.24, 0.2, 0.36, 1.2, 0.2);
    line(ctx, "#dfe7ee", 0.11, 1.2, 0.2, 1.65, 0.12);
  }
  plate(shade(armour, -0.2), -0.05, 0, 0.46, 0.7);
  for (const side of [-1, 1]) {
    plate(armour, -0.02, 0.66 * side, 0.44, 0.38);
    disc(ctx, shade(armour, dead ? 0.05 : 0.4), -0.04, 0.7 * side, 0.24, 0.16);
  }
  plate(shade(armour, 0.15), 0.08, 0, 0.36);
  disc(ctx, dead ? OUTLINE : "#ffe08a", 0.25, 0, 0.16, 0.26);
  if (dead) for (const side of [-1, 1]) line(ctx, "#c9d2da", 0.16, -0.55, -0.55 * side, 0.55, 0.55 * side);
  ctx.restore();
}
