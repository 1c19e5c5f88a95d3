// One bot's side of the match: its levels, and what its scans have shown it.
import { t } from "web/language.js";
import { BAR_COLOURS, clamp, clipTo, GOLD, panel } from "../../paint.js";
import { label } from "../../pictures.js";
import { spotted } from "./history.js";
import { CLOAK, drawBot, drawPod, drawWall, FLOOR, NIGHT, SHIELD, square } from "./pieces.js";

/**
 * @typedef {import("../../round.js").Figure} Figure
 * @typedef {import("../top-down.js").Scene} Scene
 * @typedef {import("./history.js").History} History
 * @typedef {import("./history.js").Scan} Scan
 */

/** A scan does not say which bot is which. */
const STRANGER = "#ff5d6c";

/**
 * Blacks out what a bot never scanned, and dims what it scanned before its latest scan.
 * @param {Scene} scene
 * @param {History} history
 * @param {Figure} viewer
 */
export function drawMemory({ ctx, area, frame: { tick } }, history, { unit }) {
  const { width } = history, scans = history.scansBy(unit.id, tick), latest = scans.at(-1);
  const { newest, pods } = history.seenIn(scans);
  for (const { x, y, eater, toTick } of pods) if (eater !== unit.id || toTick > tick) drawPod(ctx, x, y);

  const [unseen, old] = [new Path2D(), new Path2D()];
  unseen.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
  newest.forEach((scan, cell) => {
    if (!scan) return;
    const [left, top] = [(cell % width) - 0.5, -Math.floor(cell / width) - 0.5];
    unseen.rect(left, top, 1, 1);
    if (scan !== latest) old.rect(left, top, 1, 1);
  });
  Object.assign(ctx, { fillStyle: NIGHT }).fill(unseen, "evenodd");
  Object.assign(ctx, { fillStyle: NIGHT + "66" }).fill(old);
  if (latest) drawStrangers(ctx, latest);
}

/** @type {(ctx: CanvasRenderingContext2D, scan: Scan) => void} */
function drawStrangers(ctx, scan) {
  for (const [x, y] of spotted(scan)) drawBot(ctx, STRANGER, x, y, -Math.PI / 2);
}

/**
 * Draws the instrument panel, in a corner away from its bot.
 * @param {Scene} scene
 * @param {History} history
 * @param {Figure} figure
 * @param {import("../../games.js").Card["bars"]} bars
 */
export function drawCockpit(scene, history, figure, [energy, shield]) {
  const { ctx, area, frame } = scene, { unit, row } = figure;
  const size = Math.min(1, (area.right - area.left) / scene.em / 46), em = size * scene.em;
  const [wide, tall] = [17 * em, 9.6 * em];
  const inTheWay = figure.x < area.left + wide + 5 * em && -figure.y > area.bottom - tall - 5 * em;
  const [left, top] = [inTheWay ? area.right - wide - em / 2 : area.left + em / 2, area.bottom - tall - em / 2];
  panel(ctx, NIGHT + "ee", unit.colour, 0.12 * em, { left, top, right: left + wide, bottom: top + tall }, 0.6 * em);

  /** @type {[string, number, number, string][]} */
  const gauges = [
    [t("Energy"), energy.value, energy.max, BAR_COLOURS.hp],
    [t("Shield"), shield.value, shield.max, SHIELD],
    [t("Cloak"), row.cloak, 10, CLOAK],
    [t("Score"), row.score, Math.max(...frame.figures.map((other) => other.row.score)), GOLD],
  ];
  gauges.forEach(([name, level, full, colour], i) => {
    const y = top + (1.3 + 2.1 * i) * em;
    label(scene, `${name} ${level}`, left + 4.2 * em, y, colour, 0.9 * size);
    Object.assign(ctx, { fillStyle: FLOOR }).fillRect(left + 0.9 * em, y + 0.65 * em, 6.6 * em, 0.4 * em);
    Object.assign(ctx, { fillStyle: colour }).fillRect(left + 0.9 * em, y + 0.65 * em, 6.6 * em * clamp(level / full), 0.4 * em);
  });

  const scan = history.scansBy(unit.id, frame.tick).at(-1), middle = left + 12.5 * em;
  const noScan = frame.round.head.hasEvents ? t("No scan yet") : t("Scans unknown");
  label(scene, scan ? t("Scan on tick {tick}", { tick: scan.tick }) : noScan, middle, top + 8.75 * em, "#aab6d6", 0.75 * size);
  if (scan) drawRadar(ctx, history, scan, unit.colour, [middle, top + 4.4 * em], 7.4 * em);
}

/**
 * Draws a scan as the bot received it. Of a very wide one, it shows the middle.
 * @param {CanvasRenderingContext2D} ctx
 * @param {History} history
 * @param {Scan} scan
 * @param {string} colour
 * @param {[number, number]} centre On the canvas.
 * @param {number} side
 */
function drawRadar(ctx, history, scan, colour, centre, side) {
  const [ownX, ownY] = scan.at, radius = Math.min(scan.amount, 12), cell = side / (2 * radius + 1);
  ctx.save();
  ctx.translate(...centre);
  clipTo(ctx, -side / 2, -side / 2, side, side);
  ctx.scale(cell, cell);
  ctx.translate(-ownX, ownY);
  for (let y = ownY - radius; y <= ownY + radius; y++) {
    for (let x = ownX - radius; x <= ownX + radius; x++) {
      if (history.isWall(x, y)) drawWall(ctx, x, y);
      else square(ctx, x, y, 0.46, { fill: FLOOR });
    }
  }
  for (const { x, y } of history.seenIn([scan]).pods) drawPod(ctx, x, y);
  drawStrangers(ctx, scan);
  drawBot(ctx, colour, ownX, ownY, -Math.PI / 2);
  ctx.restore();
}
