// Helpers for the modules that draw games.

/**
 * @typedef {import("./games.js").Scene} Scene
 * @typedef {import("./round.js").GameEvent} GameEvent
 */

export const TURN = 2 * Math.PI;
export const INK = "#1b110c";
export const BAR_COLOURS = { hp: "#6fd66a", ap: "#5aa9ff", xp: "#ffd866" };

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

/**
 * Returns a new canvas, as its context.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function newCanvas(width, height, settings) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.max(Math.ceil(width), 1), Math.max(Math.ceil(height), 1)];
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
  ctx.lineCap = ctx.lineJoin = "round";
  return ctx;
}

/** @type {Map<string, HTMLCanvasElement>} Outlined text is slow to draw, and quick to copy. */
const labels = new Map();

/**
 * Draws outlined text, centred on a point. It keeps its size as the camera zooms.
 * @param {Scene} scene
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 * @param {number} [size] In em.
 */
export function label(scene, text, x, y, colour, size = 1) {
  const picture = labelPicture(scene, text, colour, size);
  copy(scene.ctx, picture, x, y, picture.width / 2, picture.height / 2);
}

/** @type {(scene: Scene, text: string, colour: string, size: number) => number} In the game's lengths. */
export const labelWidth = (scene, text, colour, size) => (labelPicture(scene, text, colour, size).width * scene.pixel) / devicePixelRatio;

/** @type {(scene: Scene, text: string, colour: string, size: number) => HTMLCanvasElement} */
function labelPicture({ ctx, em, pixel }, text, colour, size) {
  const mostLabels = 2000;
  const devicePixel = pixel / devicePixelRatio;
  const height = Math.round((size * em) / devicePixel);
  const key = `${height} ${colour} ${text}`;
  let picture = labels.get(key);
  if (!picture) {
    const font = `700 ${height}px ${getComputedStyle(document.body).fontFamily}`;
    ctx.font = font;
    const own = newCanvas(ctx.measureText(text).width + height / 2, height * 1.6);
    Object.assign(own, { font, textAlign: "center", textBaseline: "middle", lineWidth: height / 3.6, strokeStyle: INK, fillStyle: colour });
    picture = own.canvas;
    own.strokeText(text, picture.width / 2, picture.height / 2);
    own.fillText(text, picture.width / 2, picture.height / 2);
    if (labels.size >= mostLabels) labels.clear();
    labels.set(key, picture);
  }
  return picture;
}

/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();

/**
 * Draws a small thing that recurs, from a kept picture of it: hundreds a frame are quick to copy, and slow to paint.
 * @param {Scene} scene
 * @param {string} key The same for the same picture.
 * @param {number} x
 * @param {number} y
 * @param {number} reach How far it may extend from its centre.
 * @param {(ctx: CanvasRenderingContext2D) => void} paint Paints it round (0, 0).
 */
export function stamp({ ctx, area, pixel }, key, x, y, reach, paint) {
  const mostStamps = 2000, devicePixel = pixel / devicePixelRatio, half = Math.ceil(reach / devicePixel);
  let picture = stamps.get(`${half} ${key}`);
  if (!picture) {
    const own = newCanvas(2 * half, 2 * half);
    own.setTransform(1 / devicePixel, 0, 0, 1 / devicePixel, half, half);
    paint(own);
    if (stamps.size >= mostStamps) stamps.clear();
    stamps.set(`${half} ${key}`, (picture = own.canvas));
  }
  const onPixel = (/** @type {number} */ at, /** @type {number} */ edge) => edge + (Math.round((at - edge) / devicePixel) - half) * devicePixel;
  ctx.drawImage(picture, onPixel(x, area.left), onPixel(y, area.top), 2 * half * devicePixel, 2 * half * devicePixel);
}

/**
 * Copies a picture pixel for pixel, which is sharper than scaling it and far quicker.
 * @param {CanvasRenderingContext2D} ctx
 * @param {HTMLCanvasElement} picture
 * @param {number} x Where its anchor goes, in the context's lengths.
 * @param {number} y
 * @param {number} anchorX In its pixels.
 * @param {number} anchorY
 */
export function copy(ctx, picture, x, y, anchorX, anchorY) {
  const { a, d, e, f } = ctx.getTransform();
  ctx.resetTransform();
  ctx.drawImage(picture, Math.round(a * x + e - anchorX), Math.round(d * y + f - anchorY));
  ctx.setTransform(a, 0, 0, d, e, f);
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
 * @param {import("./round.js").Figure[]} figures
 * @param {(figure: import("./round.js").Figure) => number} distanceTo
 * @param {number} reach
 */
export function nearest(figures, distanceTo, reach) {
  return figures
    .filter((figure) => distanceTo(figure) <= reach)
    .sort((a, b) => Number(a.dead) - Number(b.dead) || distanceTo(a) - distanceTo(b))[0];
}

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

/** @type {(count: number, seed: number, draw: (dx: number, dy: number, i: number) => void) => void} Scatters within a circle of radius 1. */
export function spray(count, seed, draw) {
  for (let i = 0; i < count; i++) {
    const angle = ((i + noise(seed + i)) / count) * TURN, reach = 0.45 + 0.55 * noise(seed * 7 + i);
    draw(Math.cos(angle) * reach, Math.sin(angle) * reach, i);
  }
}
