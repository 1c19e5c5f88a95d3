// The battlefield: a fenced square of moonlit ground.
import { disc, fillBox, inscribe, line, noise, polygon, ring, spray } from "../../paint.js";

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../../games.js").Box} area
 * @param {number} side
 */
export function paintField(ctx, area, side) {
  fillBox(ctx, "#0b111a", area);
  // From here on the field is 50 across, whatever its size in the game.
  const scale = side / 50;
  ctx.scale(scale, scale);
  paintRocks(ctx, area.left / scale, area.right / scale, area.top / scale, area.bottom / scale);

  const ground = ctx.createRadialGradient(25, -25, 4, 25, -25, 38);
  ground.addColorStop(0, "#33434a");
  ground.addColorStop(1, "#1d2833");
  fillBox(ctx, ground, { left: 0, top: -50, right: 50, bottom: 0 });
  for (let i = 0; i < 1400; i++) disc(ctx, i % 3 ? "#00000022" : "#ffffff10", 50 * noise(i), -50 * noise(i + 9000), 0.05 + 0.14 * noise(i + 5000));
  for (let i = 0; i < 11; i++) {
    const [x, y, radius] = [4 + 42 * noise(i + 300), -4 - 42 * noise(i + 700), 0.9 + 2.2 * noise(i + 40)];
    ring(ctx, "#ffffff0a", 0.4, x, y + 0.15, radius);
    disc(ctx, "#0000001c", x, y, radius);
    disc(ctx, "#00000014", x, y - 0.15 * radius, 0.7 * radius);
  }
  paintFence(ctx, side);
}

/** @type {(ctx: CanvasRenderingContext2D, left: number, right: number, top: number, bottom: number) => void} */
function paintRocks(ctx, left, right, top, bottom) {
  for (let i = 0; i < 260; i++) {
    const [x, y, size] = [left + (right - left) * noise(i + 100), top + (bottom - top) * noise(i + 2100), 0.4 + 1.6 * noise(i + 4100) ** 3];
    if (x > -4 && x < 54 && y > -54 && y < 4) continue;
    /** @type {number[]} */
    const outline = [];
    spray(7, i, (dx, dy) => outline.push(x + dx * size, y + dy * size));
    polygon(ctx, i % 2 ? "#141d29" : "#182331", ...outline);
  }
}

/** @type {(ctx: CanvasRenderingContext2D, side: number) => void} Draws the edge, with the game's coordinates along it. */
function paintFence(ctx, side) {
  for (let at = 0; at <= 50; at += 5) {
    line(ctx, "#9fd0ff12", 0.07, at, 0, at, -50);
    line(ctx, "#9fd0ff12", 0.07, 0, -at, 50, -at);
  }
  line(ctx, "#070b11", 0.9, -0.45, 0.45, 50.45, 0.45, 50.45, -50.45, -0.45, -50.45, -0.45, 0.45);
  line(ctx, "#5f87a3", 0.16, 0, 0, 50, 0, 50, -50, 0, -50, 0, 0);
  for (let at = 0; at <= 50; at += 10) {
    for (const [x, y] of [[at, 0.45], [at, -50.45], [-0.45, -at], [50.45, -at]]) disc(ctx, "#ffcf5c", x, y, 0.2);
    const coordinate = String(Math.round((at * side) / 5) / 10);
    inscribe(ctx, "#7f98ad", coordinate, at, 1.8, 1.1);
    if (at > 0) inscribe(ctx, "#7f98ad", coordinate, -1.85, -at, 1.1);
  }
}
