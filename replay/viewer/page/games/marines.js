// Draws CodeBattle. The parts are in marines/.
import { plural, t, term } from "web/language.js";
import { clamp, disc, fillBox, ring } from "../paint.js";
import { label } from "../pictures.js";
import { drawPlates } from "../plates.js";
import { seconds, TICKS_PER_SECOND } from "../words.js";
import { drawBullets, drawFlares } from "./marines/effects.js";
import { paintField } from "./marines/field.js";
import { drawMarine } from "./marines/figure.js";
import { hitsFromRows, nearest } from "./shared.js";
import { anchorOf, drawWounds, eventsFromActions, headingOf } from "./top-down.js";

/**
 * @typedef {import("../round.js").Figure} Figure
 * @typedef {import("../round.js").Frame} Frame
 * @typedef {import("../round.js").Unit} Unit
 * @typedef {import("./top-down.js").Scene} Scene
 */

/** @type {Record<string, string>} How a report came about. */
const SOURCES = { shot: t("its shot"), flare: t("its flare"), light: t("flare light"), hit: t("a hit") };

/**
 * @param {import("../round.js").Round} round
 * @returns {import("../games.js").Drawing}
 */
export function marines(round) {
  if (!round.head.hasEvents) round.addEvents([...round.units.flatMap(hitsFromRows), ...eventsFromActions(round, { shot: "attack", flare: "ability" })]);
  const fact = (/** @type {string} */ key, /** @type {string} */ rule) => Number(round.facts(key)[0]) || round.rule(rule);
  const [side, fullHp, bulletSpeed, flareSeconds] = [fact("FIELD", "field_size"), fact("HP", "hp"), fact("BULLET", "bullet_speed"), fact("FLARE", "flare_seconds")];
  const [bulletPerTick, flareTicks] = [bulletSpeed / TICKS_PER_SECOND, Math.round(flareSeconds * TICKS_PER_SECOND)];
  const effectTicks = Math.max((Math.SQRT2 * side) / bulletPerTick, flareTicks) + 12;
  const radius = side / 36, margin = side / 18;

  /** @type {(row: import("../round.js").Row) => import("../games.js").Card["bars"]} */
  const barsOf = ({ hp, cooldown }) => {
    const full = round.rule("cooldown_seconds");
    return [{ kind: "hp", value: hp, max: fullHp }, { kind: "ap", value: full - cooldown, max: full }];
  };

  return {
    bounds: { left: -margin, top: -side - margin, right: side + margin, bottom: margin },
    yGrowsUp: true,
    backdrop: (ctx, area) => paintField(ctx, area, side),

    draw(given) {
      const { ctx, frame, viewer, selected, area } = given;
      // A side knows of the enemy's shots and flares only where they came from.
      const recent = round.between(frame.time - effectTicks, frame.tick + 1)
        .filter(({ id, kind }) => !viewer || kind === "hit" || kind === "death" || round.units[id]?.seat === viewer.unit.seat);
      const scene = { ...given, recent };
      if (viewer) fillBox(ctx, "#03060cb0", area);
      if (selected) enemiesOf(frame, selected).forEach((enemy) => drawLastReport(scene, enemy, radius, side));
      for (const figure of scene.figures.toSorted((a, b) => Number(b.dead) - Number(a.dead))) {
        const { unit, row, next, x, y, dead } = figure;
        if (unit === selected?.unit) ring(ctx, "#ffffff", 0.08 * radius, x, -y, 1.55 * radius);
        const running = next.x !== row.x || next.y !== row.y;
        drawMarine(ctx, unit.colour, x, -y, radius, { heading: headingOf(scene, figure, 4), stride: running ? Math.sin(frame.time * 1.3) : 0, dead });
      }
      drawBullets(scene, bulletPerTick, radius);
      const anchors = scene.figures.filter(({ dead }) => !dead).map((figure) => anchorOf(figure, 1.2 * radius, barsOf(figure.row)));
      drawPlates(scene, anchors, clamp(radius / scene.em, 0.75, 0.95));
      drawFlares(scene, flareTicks, side);
      drawWounds(scene, radius, false);
    },

    portrait: (ctx, unit) => drawMarine(ctx, unit.colour, -0.15, 0.15, 0.66, { heading: -0.8 }),
    hitTest: (scene, x, y) => nearest(scene.figures, (figure) => Math.hypot(x - figure.x, y + figure.y), 2 * radius),
    sees: round.head.hasEvents ? (_, viewer, other) => (other.unit.seat === viewer.unit.seat ? "yes" : "no") : undefined,
    card: ({ row }) => ({ caption: plural(row.flares, "{n} flare left", "{n} flares left"), bars: barsOf(row) }),

    fields: (figure, frame) => [
      [t("Position"), `${figure.row.x.toFixed(2)}, ${figure.row.y.toFixed(2)}`],
      [t("Hit points"), t("{value} of {max}", { value: figure.row.hp, max: fullHp })],
      [t("Action"), term(round.head.actions[figure.row.action])],
      [t("Gun"), figure.row.cooldown > 0 ? t("ready in {time} s", { time: figure.row.cooldown.toFixed(1) }) : t("ready")],
      [t("Flares left"), String(figure.row.flares)],
      ...enemiesOf(frame, figure).map((enemy) => /** @type {[string, string]} */ ([t("Enemy {letter}", { letter: enemy.letter }), knowledgeOf(frame, enemy)])),
    ],

    news: ({ kind }) => (kind === "leave" ? t("disconnected: nobody wins") : undefined),
  };
}

/** @type {(frame: Frame, figure: Figure) => Unit[]} */
const enemiesOf = ({ round }, { unit }) => round.units.filter(({ seat }) => seat !== unit.seat);

/**
 * Finds the newest report that a marine's opponent has of it.
 * @param {Frame} frame
 * @param {Unit} unit
 */
function lastReport({ round, tick }, unit) {
  const report = round.events.findLast((event) => event.tick <= tick && event.kind === "report" && event.id === unit.id);
  // A hit is reported after the marines have run in its tick, and all else before.
  return report && { ...report, trueAt: report.what === "hit" ? report.tick : report.tick - 1 };
}

/** @type {(frame: Frame, enemy: Unit) => string} */
function knowledgeOf(frame, enemy) {
  const report = lastReport(frame, enemy);
  if (!report) return frame.round.head.hasEvents ? t("never seen") : t("unknown");
  if (report.amount === 0) return t("dead");
  return t("at {place}, {time} s ago, by {source}", { place: report.at.map((v) => v.toFixed(1)).join(", "), time: seconds(frame.tick - report.trueAt), source: SOURCES[report.what] });
}

/**
 * Marks where an enemy was last reported, and how far it can have run since.
 * @param {Scene} scene
 * @param {Unit} enemy
 * @param {number} radius
 * @param {number} side
 */
function drawLastReport(scene, enemy, radius, side) {
  const { ctx, frame, viewer, pixel } = scene, report = lastReport(frame, enemy);
  if (!report) return;
  const [x, y] = report.at, ageTicks = frame.time - report.trueAt, dead = report.amount === 0;
  if (viewer && !dead) {
    const reach = (ageTicks / TICKS_PER_SECOND) * frame.round.rule("run_speed");
    ctx.globalAlpha = clamp(1 - (2 * reach) / side);
    disc(ctx, enemy.colour + "18", x, -y, reach);
    ring(ctx, enemy.colour + "88", 1.5 * pixel, x, -y, reach);
  }
  if (viewer) {
    ctx.globalAlpha = clamp(1 - ageTicks / 40, 0.45);
    drawMarine(ctx, enemy.colour, x, -y, radius, { heading: Math.PI / 2, dead, unarmed: true });
  }
  ctx.globalAlpha = 1;
  if (dead) return;
  ctx.setLineDash([0.3 * radius, 0.35 * radius]);
  ring(ctx, enemy.colour, 2 * pixel, x, -y, 1.3 * radius);
  ctx.setLineDash([]);
  if (viewer) label(scene, `${enemy.emblem} ${t("{hp} hp, {time} s ago", { hp: report.amount, time: seconds(frame.tick - report.trueAt) })}`, x, -y + 1.4 * radius + 0.7 * scene.em, enemy.colour, 0.8);
}
