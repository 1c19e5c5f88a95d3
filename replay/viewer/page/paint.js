// The sums and shapes that all drawing is made of.

export const TURN = 2 * Math.PI;
export const INK = "#1b110c", GOLD = "#ffd866";
export const BAR_COLOURS = { hp: "#6fd66a", ap: "#5aa9ff", xp: GOLD };

/** @param {number} degrees */
export const radians = (degrees) => (degrees / 360) * TURN;

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => Math.max(low, Math.min(high, value));

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/** @type {(part: number) => number} Fast at first, then settling. */
export const easeOut = (part) => 1 - (1 - clamp(part)) ** 3;

/**
 * Returns a number from 0 to 1 that looks random, and is always the same for a key.
 * @param {number} key A whole number.
 */
export function noise(key) {
  let bits = Math.imul(key ^ 0x9e3779b9, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/**
 * Fills an ellipse.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string | CanvasGradient} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} [radiusY]
 */
export function disc(ctx, colour, x, y, radius, radiusY = radius) {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.ellipse(x, y, Math.max(radius, 0), Math.max(radiusY, 0), 0, 0, TURN);
  ctx.fill();
}

/**
 * Strokes an ellipse.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} colour
 * @param {number} width
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} [radiusY]
 */
export function ring(ctx, colour, width, x, y, radius, radiusY = radius) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.beginPath();
  ctx.ellipse(x, y, Math.max(radius, 0), Math.max(radiusY, 0), 0, 0, TURN);
  ctx.stroke();
}

/**
 * Strokes a line through points, given as x, y, x, y...
 * @param {CanvasRenderingContext2D} ctx
 * @param {string | CanvasGradient} colour
 * @param {number} width
 * @param {...number} points
 */
export function line(ctx, colour, width, ...points) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  trace(ctx, points);
  ctx.stroke();
}

/**
 * Fills a polygon, given as x, y, x, y...
 * @param {CanvasRenderingContext2D} ctx
 * @param {string | CanvasGradient} colour
 * @param {...number} points
 */
export function polygon(ctx, colour, ...points) {
  ctx.fillStyle = colour;
  trace(ctx, points);
  ctx.closePath();
  ctx.fill();
}

/** @type {(ctx: CanvasRenderingContext2D, points: number[]) => void} */
function trace(ctx, points) {
  ctx.beginPath();
  for (let i = 0; i < points.length; i += 2) ctx.lineTo(points[i], points[i + 1]);
}

/** @type {(ctx: CanvasRenderingContext2D, colour: string | CanvasGradient, box: import("./games.js").Box) => void} */
export function fillBox(ctx, colour, { left, top, right, bottom }) {
  ctx.fillStyle = colour;
  ctx.fillRect(left, top, right - left, bottom - top);
}

/** @type {(ctx: CanvasRenderingContext2D, left: number, top: number, width: number, height: number) => void} It lasts until the context is restored. */
export function clipTo(ctx, left, top, width, height) {
  ctx.beginPath();
  ctx.rect(left, top, width, height);
  ctx.clip();
}

/** @type {(ctx: CanvasRenderingContext2D, fill: string, edge: string, width: number, box: import("./games.js").Box, cornerRadius: number) => void} */
export function panel(ctx, fill, edge, width, { left, top, right, bottom }, cornerRadius) {
  ctx.beginPath();
  ctx.roundRect(left, top, right - left, bottom - top, cornerRadius);
  Object.assign(ctx, { fillStyle: fill, strokeStyle: edge, lineWidth: width }).fill();
  ctx.stroke();
}

/**
 * Paints text that is part of the scenery, centred on a point. Browsers set a font of about
 * one unit badly, so it is set large and scaled down.
 * @type {(ctx: CanvasRenderingContext2D, colour: string, text: string, x: number, y: number, height: number) => void}
 */
export function inscribe(ctx, colour, text, x, y, height) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(height / 100, height / 100);
  Object.assign(ctx, { font: "600 100px sans-serif", textAlign: "center", textBaseline: "middle", fillStyle: colour }).fillText(text, 0, 0);
  ctx.restore();
}

/**
 * Fills a soft light.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} colour As "#rrggbb".
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function glow(ctx, colour, x, y, radius) {
  const light = ctx.createRadialGradient(x, y, 0, x, y, Math.max(radius, 0));
  light.addColorStop(0, colour + "cc");
  light.addColorStop(0.4, colour + "55");
  light.addColorStop(1, colour + "00");
  ctx.fillStyle = light;
  ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** @type {(count: number, seed: number, draw: (dx: number, dy: number, i: number) => void) => void} Scatters within a circle of radius 1. */
export function spray(count, seed, draw) {
  for (let i = 0; i < count; i++) {
    const angle = ((i + noise(seed + i)) / count) * TURN, reach = 0.45 + 0.55 * noise(seed * 7 + i);
    draw(Math.cos(angle) * reach, Math.sin(angle) * reach, i);
  }
}
