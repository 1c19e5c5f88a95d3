// The names and bars over the living, in every game.
import { cutName } from "./names.js";
import { BAR_COLOURS, clamp, disc, GOLD, INK, line, panel, polygon } from "./paint.js";
import { label, labelWidth } from "./pictures.js";
import { layOut, overlap } from "./plate-layout.js";

/**
 * @typedef {import("./games.js").Scene} Scene
 *
 * @typedef {object} Anchor A living unit, as it is drawn.
 * @property {import("./round.js").Unit} unit
 * @property {import("./games.js").Box} body
 * @property {import("./games.js").Card["bars"]} bars
 * @property {number} [level]
 */

const SMALLEST_TEXT_PIXELS = 12;
/** Plates that would cover more of the view give way to bare bars, for all but the selected. */
const MOST_COVER = 0.27;
/** With more on view than this, a plate has only its first bar, and no level. */
const MOST_IN_FULL = 12;

/**
 * Draws the plates, and notes them in the scene.
 * @param {Scene} scene
 * @param {Anchor[]} anchors
 * @param {number} wantedSize In em.
 */
export function drawPlates(scene, anchors, wantedSize) {
  const { ctx, area, selected, pixel } = scene;
  const onView = anchors.filter(({ body }) => overlap(body, area)), full = onView.length <= MOST_IN_FULL;
  const size = Math.max(full ? wantedSize : 0.78, (SMALLEST_TEXT_PIXELS * pixel) / scene.em);
  const isSelected = (/** @type {Anchor} */ { unit }) => unit === selected?.unit;
  const typicalArea = 7 * 1.7 * (size * scene.em) ** 2;
  const allFit = onView.length * typicalArea <= MOST_COVER * (area.right - area.left) * (area.bottom - area.top);
  if (!allFit) {
    for (const { body, bars } of onView) drawBars(ctx, bars.slice(0, 1), (body.left + body.right) / 2, body.top - 2 * pixel, body.right - body.left, 8 * pixel);
  }

  const plates = onView.filter((anchor) => allFit || isSelected(anchor))
    .sort((a, b) => Number(isSelected(b)) - Number(isSelected(a)) || a.unit.id - b.unit.id)
    .map((anchor) => measure(scene, full ? anchor : { ...anchor, bars: anchor.bars.slice(0, 1), level: undefined }, isSelected(anchor) ? Math.max(size, 1) : size));
  const boxes = layOut(plates, { area, bodies: allFit ? onView.map(({ body }) => body) : [], em: size * scene.em }, scene.plateShifts);
  plates.forEach(({ unit, x, y, body }, i) => {
    const box = boxes[i];
    if (!box) return;
    scene.plates.push({ unit, box, body });
    const [footX, footY] = [(box.left + box.right) / 2, box.bottom];
    if (Math.hypot(footX - x, footY - y) < 0.5 * scene.em) return;
    const toY = clamp(footY, body.top, body.bottom), toX = clamp(footX, body.left, body.right);
    line(ctx, INK + "99", 3.5 * pixel, footX, footY, toX, toY);
    line(ctx, unit.colour, 1.5 * pixel, footX, footY, toX, toY);
  });
  plates.forEach((plate, i) => boxes[i] && drawPlate(scene, plate, boxes[i]));
}

/**
 * @param {Scene} scene
 * @param {Anchor} anchor
 * @param {number} size
 */
function measure(scene, anchor, size) {
  const { unit, body, bars, level } = anchor, em = size * scene.em;
  const { round } = scene.frame;
  // Together the plates are at most about twice as wide as the view.
  const mostLetters = clamp(Math.floor((4 * (scene.area.right - scene.area.left)) / em / round.units.length), 14, 40);
  const text = `${unit.emblem} ${cutName(round.knownAs(unit), unit.masterIndex, mostLetters)} ${unit.letter}`.trimEnd();
  return {
    ...anchor, text, size, id: unit.id, x: (body.left + body.right) / 2, y: body.top - 0.25 * em,
    width: Math.max(labelWidth(scene, text, unit.colour, size), (level === undefined ? 3.8 : 5.6) * em), height: (1.35 + 0.3 * bars.length) * em,
  };
}

/**
 * @param {Scene} scene
 * @param {ReturnType<typeof measure>} plate
 * @param {import("./games.js").Box} box
 */
function drawPlate(scene, { unit, text, size, bars, level }, box) {
  const { ctx } = scene, { left, top, right, bottom } = box, em = size * scene.em, x = (left + right) / 2;
  if (unit === scene.selected?.unit) panel(ctx, INK + "dd", "#ffffff", 2 * scene.pixel, box, 0.3 * em);
  drawBars(ctx, bars, x, bottom, 3.6 * em, em);
  if (level !== undefined) {
    disc(ctx, INK, x - 2.25 * em, bottom - 0.45 * em, 0.52 * em);
    label(scene, String(level), x - 2.25 * em, bottom - 0.42 * em, GOLD, 0.75 * size);
  }
  label(scene, text, x, top + 0.62 * em, unit.colour, size);
  const { verdict } = scene.frame.round.head;
  if (verdict?.winner === unit.seat && scene.frame.time >= scene.frame.round.lastTick) drawCrown(ctx, x, top - 0.15 * em, em);
}

/** @type {(ctx: CanvasRenderingContext2D, bars: Anchor["bars"], x: number, foot: number, width: number, em: number) => void} */
function drawBars(ctx, bars, x, foot, width, em) {
  const edge = 0.08 * em, heightOf = (/** @type {number} */ i) => (i === 0 ? 0.34 : 0.19) * em;
  let top = foot - bars.reduce((sum, _, i) => sum + heightOf(i) + edge, edge);
  ctx.fillStyle = INK;
  ctx.fillRect(x - width / 2 - edge, top, width + 2 * edge, foot - top);
  bars.forEach(({ kind, value, max }, i) => {
    const share = max > 0 ? clamp(value / max) : 0;
    ctx.fillStyle = kind === "hp" && share < 0.25 ? "#ffb03a" : BAR_COLOURS[kind];
    ctx.fillRect(x - width / 2, top + edge, width * share, heightOf(i));
    top += heightOf(i) + edge;
  });
}

/** @type {(ctx: CanvasRenderingContext2D, x: number, foot: number, em: number) => void} */
function drawCrown(ctx, x, foot, em) {
  const outline = [-0.8, 0, -1, -1.1, -0.45, -0.6, 0, -1.35, 0.45, -0.6, 1, -1.1, 0.8, 0];
  polygon(ctx, GOLD, ...outline.map((offset, i) => (i % 2 ? foot : x) + offset * em));
  Object.assign(ctx, { strokeStyle: INK, lineWidth: 0.12 * em }).stroke();
}
