// Draws gladCode: all that its editions share, and what only the first has. The parts are in gladiator/.
import { t } from "../language.js";
import { clamp, disc, easeOut, INK, mix, nearest, polygon, ring, TURN } from "../paint.js";
import { drawPlates } from "../plates.js";
import { hitsFromRows } from "../round.js";
import { Action, along, eventsFromRows } from "./gladiator/actions.js";
import { bounds, paintArena, torches } from "./gladiator/arena.js";
import { drawAirEffects, drawGroundEffects, drawHeadline, drawModifiers, drawSuddenDeath, drawWords, EFFECT_TICKS, flame, lingers } from "./gladiator/effects.js";
import { conditions, fields, normalHeading } from "./gladiator/fields.js";
import { drawFigure, kindOf } from "./gladiator/figures.js";
import { drawRingWall, drawSparedHalo } from "./gladiator/ring.js";

/**
 * @typedef {import("../round.js").Figure} Figure
 * @typedef {import("./gladiator/effects.js").Scene} Scene
 *
 * @typedef {object} Edition What one edition adds to the drawing.
 * @property {(scene: Scene) => void} drawUnder Paints on the sand.
 * @property {(scene: Scene) => void} drawOver Paints over figures and names.
 * @property {(figure: Figure, frame: import("../round.js").Frame) => string[]} conditions Its own, each in a word.
 * @property {(row: import("../round.js").Row) => import("../games.js").Card["bars"]} bars
 * @property {import("../games.js").Drawing["fields"]} fields
 * @property {import("../games.js").Drawing["news"]} news
 * @property {(figure: Figure, time: number) => Partial<import("./gladiator/figures.js").Pose> | undefined} [pose] For a living figure that is doing nothing else.
 */

/** With more alive than this, effects are plainer. */
const CROWD = 16;

const kindNames = { warrior: t("warrior"), rogue: t("rogue"), mage: t("mage") };

/** @type {import("./gladiator/figures.js").Pose} */
const standing = { heading: 120, stride: 0, deed: "none", progress: 0, struck: false, fallen: 0 };

/**
 * @param {import("../round.js").Round} round
 * @returns {import("../games.js").Drawing}
 */
export function gladiator(round) {
  if (!round.head.hasEvents) round.addEvents(eventsFromRows(round));
  const [wall, suddenDeath] = ["ring", "sudden-death"].map((kind) => round.events.find((event) => event.kind === kind));
  const sparings = round.events.filter(({ kind }) => kind === "spared");
  const sparedAt = (/** @type {number} */ time) => sparings.findLast(({ tick }) => tick <= time)?.id;
  return drawingOfEdition(round, {
    bars: barsOf,
    fields,
    conditions: ({ unit }, { tick }) => (sparedAt(tick) === unit.id ? [t("spared")] : []),
    drawUnder: (scene) => wall && scene.frame.time >= wall.tick - 1 && drawRingWall(scene, wall),
    drawOver(scene) {
      const { time } = scene.frame, spared = scene.figures.find(({ unit, dead }) => !dead && unit.id === sparedAt(time));
      if (spared) drawSparedHalo(scene, spared);
      if (suddenDeath && time >= suddenDeath.tick) drawSuddenDeath(scene, time - suddenDeath.tick);
      else if (wall) drawHeadline(scene, t("THE WALL CLOSES IN"), "#ffd866", time - wall.tick);
    },
    news({ kind, id, amount }) {
      if (kind === "ring") return t("The wall starts to close in");
      if (kind === "sudden-death") return t("Sudden death begins");
      if (kind === "spared") return id < 0 ? t("The lead in damage is tied: nobody is spared") : t("is spared, for dealing the most damage: {amount}", { amount: amount.toFixed(1) });
    },
  });
}

/**
 * @param {import("../round.js").Round} round
 * @param {Edition} edition
 * @returns {import("../games.js").Drawing}
 */
export function drawingOfEdition(round, edition) {
  if (!round.head.hasEvents) round.addEvents(round.units.flatMap(hitsFromRows));
  const attacks = round.events.filter((event) => event.kind === "attack");
  const looks = round.units.map(({ id, track, colour, seat }) => ({
    kind: kindOf(track.row(0), attacks.filter((attack) => attack.id === id).map((attack) => attack.what)), colour, sheet: round.sprites[seat],
  }));
  /** @param {import("../games.js").Scene} scene */
  const heightIn = ({ zoom }) => mix(2.35, 1.5, clamp((round.units.length - 8) / 40)) / zoom ** 0.4;

  return {
    bounds,
    closestZoom: 2.1,
    backdrop: (ctx, area) => paintArena(ctx, area, round.units),

    draw(given) {
      const { ctx, frame, viewer, selected } = given;
      const figures = given.figures.map(withoutTeleportSlide).sort((a, b) => Number(b.dead) - Number(a.dead) || a.y - b.y);
      const living = figures.filter((figure) => !figure.dead);
      const shown = new Set(figures.map(({ unit }) => unit.id)), crowded = living.length > CROWD;
      const recent = round.between(frame.time - EFFECT_TICKS, frame.tick + 1)
        .filter((event) => (shown.has(event.id) || event.kind === "land") && !(crowded && event.kind === "hit" && lingers(event)));
      const scene = { ...given, figures, recent, crowded, height: heightIn(given) };

      torches.forEach(([x, y], i) => flame(ctx, x, y + 0.1, 0.62, frame.time * 0.9 + 2 * i));
      edition.drawUnder(scene);
      if (selected && (viewer || !selected.dead)) drawVision(scene, withoutTeleportSlide(selected), Boolean(viewer));
      drawGroundEffects(scene);
      living.forEach((figure) => drawFooting(scene, figure));
      for (const figure of figures) {
        ctx.globalAlpha = figure.dead ? mix(1, 0.55, clamp((frame.time - figure.unit.deathTick) / 20)) : figure.row.invisibleTime > 0 ? 0.35 : 1;
        const x = figure.x + sidestep(scene, figure);
        drawFigure(ctx, looks[figure.unit.id], poseOf(scene, figure, edition), x, figure.y, scene.height);
        ctx.globalAlpha = 1;
        if (!figure.dead) drawModifiers(scene, { ...figure, x });
      }
      drawAirEffects(scene);
      drawWords(scene);
      drawPlates(scene, living.map((figure) => anchorOf(scene, figure, edition)), clamp(scene.height / scene.em / 3.4, 0.75, 1.1));
      edition.drawOver(scene);
    },

    portrait: (ctx, unit) => drawFigure(ctx, looks[unit.id], standing, -0.05, 1.12, 1.8),

    hitTest(scene, x, y) {
      const height = heightIn(scene);
      return nearest(scene.figures, (figure) => Math.hypot(x - figure.x, (y - figure.y + 0.45 * height) * 0.75), 0.55 * height);
    },

    hasEyes: true,
    sees(_, { row: own }, other) {
      const [dx, dy] = [other.row.x - own.x, other.row.y - own.y], [aheadX, aheadY] = along(own.heading);
      const paces = Math.hypot(dx, dy), slack = 1e-4;
      const inArc = dx * aheadX + dy * aheadY + slack >= paces * Math.cos((round.rule("vision_degrees") / 720) * TURN);
      return !other.dead && other.row.invisibleTime <= 0 && paces <= round.rule("vision_range") + slack && inArc;
    },

    card(figure, frame) {
      const { row, unit } = figure, states = [...edition.conditions(figure, frame), ...conditions(row)];
      return { caption: states.join(", ") || t("level {level} {kind}", { level: row.level, kind: kindNames[looks[unit.id].kind] }), bars: edition.bars(row) };
    },
    fields: edition.fields,
    news: edition.news,
  };
}

/** @type {(row: import("../round.js").Row) => import("../games.js").Card["bars"]} */
export const barsOf = (row) => [{ kind: "hp", value: row.hp, max: row.maxHp }, { kind: "ap", value: row.ap, max: row.maxAp }];

/** @type {(what: string) => import("./gladiator/figures.js").Pose["deed"]} */
export const deedOf = (what) => (what === "melee" ? "swing" : what === "arrow" || what === "assassinate" ? "shoot" : "cast");

/** @param {Figure} figure */
const withoutTeleportSlide = (figure) => (figure.next.action === Action.teleport ? { ...figure, x: figure.row.x, y: figure.row.y } : figure);

/** @type {(scene: Scene, figure: Figure) => number} Turns the short way round between ticks. */
function headingOf({ frame }, { row, next }) {
  return normalHeading(row.heading + (normalHeading(next.heading - row.heading + 180) - 180) * (frame.time - frame.tick));
}

/** @type {(scene: Scene, figure: Figure, edition: Edition) => import("./gladiator/figures.js").Pose} */
function poseOf(scene, figure, edition) {
  const deedTicks = 5;
  const { time } = scene.frame, { unit, row, next } = figure;
  const pose = { ...standing, heading: headingOf(scene, figure) };
  if (figure.dead) return { ...pose, heading: normalHeading(row.heading), fallen: Math.max(easeOut((time - unit.deathTick) / 5), 0.01) };
  const { lastTick, head: { verdict } } = scene.frame.round;
  if (verdict?.winner === unit.seat && time >= lastTick) return { ...pose, heading: 150, deed: "cheer", progress: ((time - lastTick) / 6) % 1 };
  // A slow walk may not show in one decimal.
  if (next.x !== row.x || next.y !== row.y || (next !== row && next.action === Action.move && next.heading === row.heading)) {
    pose.stride = ((time / (row.action === Action.charge ? 3 : 7) + unit.id * 0.37) % 1) || 0.01;
  }
  for (const event of scene.recent) {
    if (event.id !== unit.id) continue;
    const { kind, what, tick } = event;
    const progress = (time - tick + 1) / deedTicks;
    if (kind === "hit" && !lingers(event) && time >= tick && time < tick + 1) pose.struck = true;
    if ((kind === "attack" || kind === "ability") && what !== "charge" && progress > 0 && progress < 1) {
      Object.assign(pose, { progress, deed: deedOf(what) });
    }
  }
  return pose.deed === "none" ? { ...pose, ...edition.pose?.(figure, time) } : pose;
}

/** @type {(scene: Scene, figure: Figure, edition: Edition) => import("../plates.js").Anchor} */
function anchorOf(scene, figure, edition) {
  const { unit, row, y } = figure, x = figure.x + sidestep(scene, figure), { height } = scene;
  return { unit, bars: edition.bars(row), level: row.level, body: { left: x - 0.3 * height, right: x + 0.3 * height, top: y - 1.08 * height, bottom: y } };
}

/**
 * Bodies come closer than figures are wide. So that none is hidden, they lean
 * apart, while their rings stay on the true positions.
 * @param {Scene} scene
 * @param {Figure} figure
 */
function sidestep({ figures, height, crowded }, { x, y, unit, dead }) {
  let push = 0;
  for (const other of crowded || dead ? [] : figures) {
    if (other.dead || other.unit === unit) continue;
    const across = x - other.x + (unit.id > other.unit.id ? 0.05 : -0.05);
    push += Math.tanh(across * 20) * clamp(1 - Math.abs(across) / (0.7 * height)) * clamp(1.6 - (2 * Math.abs(y - other.y)) / height);
  }
  return 0.3 * height * clamp(push, -1, 1);
}

/** @type {(scene: Scene, figure: Figure) => void} Draws a ring in the master's colour, with a point for the heading. */
function drawFooting(scene, figure) {
  const { ctx, height, selected } = scene, { x, y, unit } = figure;
  const [across, down] = [0.4 * height, 0.22 * height], [dx, dy] = along(headingOf(scene, figure));
  disc(ctx, "#1b110c55", x, y, across, down);
  ring(ctx, unit.colour, 0.05 * height, x, y, across, down);
  /** @type {(ahead: number, aside: number) => number[]} */
  const point = (ahead, aside) => [x + (dx * ahead - dy * aside) * across, y + (dy * ahead + dx * aside) * down];
  polygon(ctx, unit.colour, ...point(1.55, 0), ...point(0.95, 0.36), ...point(0.95, -0.36));
  if (selected?.unit === unit) ring(ctx, "#ffffff", 0.03 * height, x, y, across * 1.3, down * 1.35);
}

/** @type {(scene: Scene, figure: Figure, withFog: boolean) => void} */
function drawVision(scene, figure, withFog) {
  const { ctx, area, frame: { round } } = scene;
  const facing = ((headingOf(scene, figure) - 90) / 360) * TURN, half = (round.rule("vision_degrees") / 720) * TURN;
  const cone = new Path2D();
  cone.moveTo(figure.x, figure.y);
  cone.arc(figure.x, figure.y, round.rule("vision_range"), facing - half, facing + half);
  cone.closePath();
  if (withFog) {
    const fog = new Path2D(cone);
    fog.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    ctx.fillStyle = INK + "c8";
    ctx.fill(fog, "evenodd");
  }
  Object.assign(ctx, { fillStyle: "#fff6dc26", strokeStyle: figure.unit.colour, lineWidth: 2 * scene.pixel });
  ctx.fill(cone);
  ctx.stroke(cone);
}
