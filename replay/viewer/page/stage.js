import { actionBox } from "./camera.js";
import { t } from "web/language.js";
import { clamp } from "./paint.js";
import { copy, newCanvas } from "./pictures.js";

/** @typedef {import("./games.js").Box} Box */

/** The canvas on which a game draws, with its camera and its kept backdrop. */
export class Stage {
  #ctx = newCanvas(1, 1, { alpha: false });
  canvas = this.#ctx.canvas;
  #drawing;
  #width = 1;
  #height = 1;
  #emPixels = 16;
  /** @type {Map<number, HTMLCanvasElement>} By zoom. */
  #backdrops = new Map();
  /** @type {import("./games.js").Scene | undefined} */
  #lastScene;
  /** @type {Map<number, number>} */
  #plateShifts = new Map();

  /** @param {import("./games.js").Drawing} drawing */
  constructor(drawing) {
    this.#drawing = drawing;
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", t("The arena"));
  }

  /** Matches the canvas's pixels to those that it has on the screen. */
  fit() {
    const { width, height } = this.canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((length) => Math.max(Math.round(length * devicePixelRatio), 1));
    this.#emPixels = parseFloat(getComputedStyle(this.canvas).fontSize);
    [this.#width, this.#height] = [across / devicePixelRatio, down / devicePixelRatio];
    if (across === this.canvas.width && down === this.canvas.height) return;
    [this.canvas.width, this.canvas.height] = [across, down];
    this.#backdrops.clear();
  }

  /**
   * @param {import("./round.js").Frame} frame
   * @param {{selected?: number, fog: boolean, follow: boolean, tracking: boolean, playing: boolean}} options
   */
  draw(frame, { selected: id, fog, follow, tracking, playing }) {
    const ctx = this.#ctx, drawing = this.#drawing;
    const selected = frame.figures.find((figure) => figure.unit.id === id);
    const viewer = fog ? selected : undefined;
    const figures = frame.figures.filter((other) => !viewer || other === viewer || drawing.sees?.(frame, viewer, other) !== "no");
    const whole = this.#wholeArea();
    const tracked = tracking && selected && !selected.dead ? [selected.unit] : undefined;
    const filmed = tracked ?? (follow && drawing.closestZoom ? frame.round.units : undefined);
    const area = filmed ? closeIn(whole, this.#onCanvas(actionBox(frame.round, filmed, frame.time, tracked ? [] : frame.round.head.drill?.points)), this.#closestZoom) : whole;
    // A paused picture depends on its tick alone.
    if (!playing) this.#plateShifts.clear();
    const pixel = (area.right - area.left) / this.#width;
    const zoom = (whole.right - whole.left) / (area.right - area.left);

    ctx.save();
    lookAt(ctx, area);
    if (area === whole) copy(ctx, this.#backdrop(false), whole.left, whole.top, 0, 0);
    else ctx.drawImage(this.#backdrop(true), whole.left, whole.top, whole.right - whole.left, whole.bottom - whole.top);
    this.#lastScene = { ctx, frame, figures, selected, viewer, area, pixel, em: this.#emPixels * pixel, zoom, plates: [], plateShifts: this.#plateShifts };
    drawing.draw(this.#lastScene);
    ctx.restore();
  }

  /**
   * Returns the id of the unit under the pointer.
   * @param {MouseEvent} pointer
   */
  unitAt({ offsetX, offsetY }) {
    const scene = this.#lastScene;
    if (!scene) return undefined;
    const [x, y] = [scene.area.left + offsetX * scene.pixel, scene.area.top + offsetY * scene.pixel];
    const plate = scene.plates.find(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
    return (plate ?? this.#drawing.hitTest(scene, x, y))?.unit.id;
  }

  get #closestZoom() {
    return this.#drawing.closestZoom ?? 2;
  }

  /** @param {Box} box Round units' own coordinates. */
  #onCanvas(box) {
    return this.#drawing.yGrowsUp ? { ...box, top: -box.bottom, bottom: -box.top } : box;
  }

  /** The game's bounds, widened to the shape of the canvas. */
  #wholeArea() {
    const { left, top, right, bottom } = this.#drawing.bounds;
    const pixel = Math.max((right - left) / this.#width, (bottom - top) / this.#height);
    return around((left + right) / 2, (top + bottom) / 2, pixel * this.#width, pixel * this.#height);
  }

  /** @param {boolean} closeUp */
  #backdrop(closeUp) {
    const mostPixels = 16e6; // Safari's limit for a canvas
    const { width, height } = this.canvas;
    const zoom = closeUp ? Math.min(this.#closestZoom, Math.sqrt(mostPixels / (width * height))) : 1;
    let picture = this.#backdrops.get(zoom);
    if (!picture) {
      const ctx = newCanvas(width * zoom, height * zoom, { alpha: false });
      lookAt(ctx, this.#wholeArea());
      ctx.fillStyle = "#120d0b";
      ctx.fillRect(-1e5, -1e5, 2e5, 2e5);
      this.#drawing.backdrop(ctx, this.#wholeArea());
      picture = ctx.canvas;
      this.#backdrops.set(zoom, picture);
    }
    return picture;
  }
}

/** @type {(x: number, y: number, width: number, height: number) => Box} */
const around = (x, y, width, height) => ({ left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 });

/**
 * Returns the part of the whole area that shows a box with room round it.
 * @param {Box} whole
 * @param {Box} box
 * @param {number} closestZoom
 */
function closeIn(whole, box, closestZoom) {
  const [width, height] = [whole.right - whole.left, whole.bottom - whole.top];
  const room = 0.3 * Math.min(width, height);
  const fitting = Math.min(width / (box.right - box.left + room), height / (box.bottom - box.top + room));
  // A slight zoom would only crop the walls, so it sets in late and then catches up.
  const zoom = Math.min(fitting, 1 + 3 * (fitting - 1.2), closestZoom);
  if (!(zoom > 1)) return whole;
  const [halfAcross, halfDown] = [width / zoom / 2, height / zoom / 2];
  const headroom = 0.12 * room; // figures stand above their positions
  return around(
    clamp((box.left + box.right) / 2, whole.left + halfAcross, whole.right - halfAcross),
    clamp((box.top + box.bottom) / 2 - headroom, whole.top + halfDown, whole.bottom - halfDown),
    2 * halfAcross, 2 * halfDown,
  );
}

/**
 * Makes an area fill a context's canvas.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Box} area
 */
function lookAt(ctx, { left, top, right, bottom }) {
  const [across, down] = [ctx.canvas.width / (right - left), ctx.canvas.height / (bottom - top)];
  ctx.setTransform(across, 0, 0, down, -left * across, -top * down);
  ctx.lineCap = ctx.lineJoin = "round";
}
