// The map and what stands on it. Every function here takes the game's coordinates.
import { shade } from "../../colours.js";
import { disc, fillBox, line, noise, polygon, ring } from "../../paint.js";

export const NIGHT = "#070a14", FLOOR = "#17203a", POD = "#8dff7a", SHIELD = "#7fd8ff", CLOAK = "#c9a2ff";

/**
 * Draws a square with rounded corners round a point.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} half Half its side.
 * @param {{fill?: string, stroke?: string, width?: number}} style
 */
export function square(ctx, x, y, half, { fill, stroke, width = 0.06 }) {
  ctx.beginPath();
  ctx.roundRect(x - half, -y - half, 2 * half, 2 * half, 0.12);
  if (fill) Object.assign(ctx, { fillStyle: fill }).fill();
  if (stroke) Object.assign(ctx, { strokeStyle: stroke, lineWidth: width }).stroke();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../../games.js").Box} area
 * @param {import("./history.js").History} map
 */
export function paintMap(ctx, area, { width, height, isWall }) {
  fillBox(ctx, NIGHT, area);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isWall(x, y)) drawWall(ctx, x, y);
      else square(ctx, x, y, 0.475, { fill: shade(FLOOR, 0.03 * noise(y * width + x) - 0.12 * ((x + y) % 2)) });
    }
  }
}

/** @type {(ctx: CanvasRenderingContext2D, x: number, y: number) => void} */
export function drawWall(ctx, x, y) {
  square(ctx, x, y, 0.49, { fill: "#39466b" });
  square(ctx, x, y + 0.05, 0.4, { fill: "#566691" });
  line(ctx, "#8394c2", 0.05, x - 0.3, -y - 0.39, x + 0.3, -y - 0.39);
}

/** @type {(ctx: CanvasRenderingContext2D, x: number, y: number, size?: number) => void} Draws a lightning bolt in a halo. */
export function drawPod(ctx, x, y, size = 1) {
  const bolt = [0.1, -0.32, -0.2, 0.06, -0.02, 0.06, -0.1, 0.32, 0.2, -0.08, 0.02, -0.08];
  disc(ctx, POD + "2a", x, -y, 0.38 * size);
  polygon(ctx, POD, ...bolt.map((offset, i) => (i % 2 ? -y : x) + offset * size));
}

/**
 * Draws a tracked robot.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} heading On the canvas.
 * @param {{shielded?: boolean, cloaked?: boolean}} [state]
 */
export function drawBot(ctx, colour, x, y, heading, { shielded = false, cloaked = false } = {}) {
  ctx.save();
  ctx.translate(x, -y);
  ctx.rotate(heading);
  if (shielded) {
    disc(ctx, SHIELD + "33", 0, 0, 0.72);
    ring(ctx, SHIELD, 0.07, 0, 0, 0.72);
  }
  if (cloaked) {
    square(ctx, 0, 0, 0.46, { stroke: CLOAK });
    ctx.globalAlpha *= 0.4;
  }
  for (const side of [-0.38, 0.38]) line(ctx, shade(colour, -0.45), 0.22, -0.36, side, 0.36, side);
  square(ctx, 0, 0, 0.35, { fill: colour, stroke: NIGHT });
  line(ctx, NIGHT, 0.2, 0, 0, 0.5, 0);
  line(ctx, "#e8eefc", 0.1, 0, 0, 0.5, 0);
  disc(ctx, NIGHT, -0.03, 0, 0.21);
  disc(ctx, shade(colour, 0.7), -0.03, 0, 0.12);
  ctx.restore();
}
