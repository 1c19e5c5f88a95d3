// Pictures of what recurs, such as names and figures: hundreds a frame are quick to copy, and slow to paint.
import { INK } from "./paint.js";

/** @typedef {import("./games.js").Scene} Scene */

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

/** @type {Map<string, HTMLCanvasElement>} */
const kept = new Map();
let keptPixels = 0;

/**
 * Returns a picture, which is painted only if it is not kept already.
 * @param {string} key The same for the same picture.
 * @param {() => HTMLCanvasElement} paint
 */
export function keptPicture(key, paint) {
  const mostPixels = 40e6, mostPictures = 6000;
  let picture = kept.get(key);
  if (!picture) {
    if (keptPixels > mostPixels || kept.size >= mostPictures) {
      kept.clear();
      keptPixels = 0;
    }
    picture = paint();
    kept.set(key, picture);
    keptPixels += picture.width * picture.height;
  }
  return picture;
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
  const height = Math.round((size * em * devicePixelRatio) / pixel);
  return keptPicture(`label ${height} ${colour} ${text}`, () => {
    const font = `700 ${height}px ${getComputedStyle(document.body).fontFamily}`;
    ctx.font = font;
    const own = newCanvas(ctx.measureText(text).width + height / 2, height * 1.6), picture = own.canvas;
    Object.assign(own, { font, textAlign: "center", textBaseline: "middle", lineWidth: height / 3.6, strokeStyle: INK, fillStyle: colour });
    own.strokeText(text, picture.width / 2, picture.height / 2);
    own.fillText(text, picture.width / 2, picture.height / 2);
    return picture;
  });
}

/**
 * Draws a small thing that recurs, from a kept picture of it.
 * @param {Scene} scene
 * @param {string} key The same for the same picture.
 * @param {number} x
 * @param {number} y
 * @param {number} reach How far it may extend from its centre.
 * @param {(ctx: CanvasRenderingContext2D) => void} paint Paints it round (0, 0).
 */
export function stamp({ ctx, area, pixel }, key, x, y, reach, paint) {
  const devicePixel = pixel / devicePixelRatio, half = Math.ceil(reach / devicePixel);
  const picture = keptPicture(`stamp ${half} ${key}`, () => {
    const own = newCanvas(2 * half, 2 * half);
    own.setTransform(1 / devicePixel, 0, 0, 1 / devicePixel, half, half);
    paint(own);
    return own.canvas;
  });
  // It is put on whole pixels, as copy does, but without changing the transform, which would cost more than drawing it.
  const onPixel = (/** @type {number} */ at, /** @type {number} */ edge) => edge + (Math.round((at - edge) / devicePixel) - half) * devicePixel;
  ctx.drawImage(picture, onPixel(x, area.left), onPixel(y, area.top), 2 * half * devicePixel, 2 * half * devicePixel);
}
