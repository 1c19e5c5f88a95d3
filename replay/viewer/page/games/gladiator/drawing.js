// The drawing that both editions of gladCode share.
import { t } from "web/language.js";
import { drawPoints } from "../../drill.js";
import { clamp, disc, easeOut, INK, mix, polygon, radians, ring } from "../../paint.js";
import { label } from "../../pictures.js";
import { drawPlates } from "../../plates.js";
import { MOST_AT_A_GLANCE } from "../../round.js";
import { hitsFromRows, nearest } from "../shared.js";
import { Action } from "./actions.js";
import { bounds, paintArena, torches } from "./arena.js";
import { drawAirEffects, drawGroundEffects, drawModifiers, EFFECT_TICKS, flame, flightTicks, lingers } from "./effects.js";
import { conditions } from "./fields.js";
import { drawFigure, kindOf } from "./figures.js";
import { along, canvasAngle, headingNow, normalHeading } from "./heading.js";
import { sight } from "./sight.js";
import { drawWords } from "./words.js";

/**
 * @typedef {import("../../round.js").Figure} Figure
 * @typedef {import("./effects.js").Scene} Scene
 *
 * @typedef {object} Edition What one edition adds to the drawing.
 * @property {(scene: Scene) => void} drawUnder Paints on the sand.
 * @property {(scene: Scene) => void} drawOver Paints over figures and names.
 * @property {(figure: Figure, frame: import("../../round.js").Frame) => string[]} conditions Its own, each in a word.
 * @property {(row: import("../../round.js").Row) => import("../../games.js").Card["bars"]} bars
 * @property {import("../../games.js").Drawing["fields"]} fields
 * @property {import("../../games.js").Drawing["news"]} news
 * @property {(figure: Figure, time: number) => Partial<import("./figures.js").Pose> | undefined} [pose] For a living figure that is doing nothing else.
 * @property {(frame: import("../../round.js").Frame, viewer: Figure, other: Figure) => Figure} [asSeen] Where programs do not see just what the rows say.
 */

const kindNames = { warrior: t("warrior"), rogue: t("rogue"), mage: t("mage") };

/** @type {import("./figures.js").Pose} */
const standing = { heading: 120, stride: 0, deed: "none", progress: 0, struck: false, fallen: 0 };

/**
 * @param {import("../../round.js").Round} round
 * @param {Edition} edition
 * @returns {import("../../games.js").Drawing}
 */
export function drawingOfEdition(round, edition) {
  if (!round.head.hasEvents) round.addEvents(round.units.flatMap(hitsFromRows));
  const attacks = round.events.filter((event) => event.kind === "attack");
  const looks = round.units.map(({ id, track, colour, seat }) => ({
    kind: kindOf(track.row(0), attacks.filter((attack) => attack.id === id).map((attack) => attack.what)), colour, sheet: round.sprites[seat],
  }));
  /** @param {import("../../games.js").Scene} scene */
  const heightIn = ({ zoom }) => mix(2.35, 1.5, clamp((round.units.length - 8) / 40)) / zoom ** 0.4;
  /** @type {(viewer: Figure, other: Figure) => import("../../games.js").Sight} */
  const sightOf = (viewer, other) => (other.dead ? "no" : sight(viewer.row, other.row, round.rule("vision_range"), round.rule("vision_degrees")));
  const { asSeen = (_frame, _viewer, other) => other } = edition;
  const effectTicks = attacks.reduce((longest, attack) => Math.max(longest, flightTicks(round, attack) + 1), EFFECT_TICKS);

  return {
    bounds,
    closestZoom: 2.1,
    backdrop: (ctx, area) => paintArena(ctx, area, round.units),

    draw(given) {
      const { ctx, frame, viewer, selected } = given;
      const figures = given.figures.map(withoutTeleportSlide).map((figure) => (viewer && figure.unit !== viewer.unit ? asSeen(frame, viewer, figure) : figure))
        .sort((a, b) => Number(b.dead) - Number(a.dead) || a.y - b.y);
      const living = figures.filter((figure) => !figure.dead);
      const shown = new Set(figures.map(({ unit }) => unit.id)), crowded = living.length > MOST_AT_A_GLANCE;
      const recent = round.between(frame.time - effectTicks, frame.tick + 1)
        .filter((event) => (shown.has(event.id) || event.kind === "land") && !(crowded && event.kind === "hit" && lingers(event)));
      const inDoubt = living.filter((figure) => viewer && figure.unit !== viewer.unit && sightOf(viewer, figure) === "maybe");
      const scene = { ...given, figures, recent, crowded, height: heightIn(given) };

      torches.forEach(([x, y], i) => flame(ctx, x, y + 0.1, 0.62, frame.time * 0.9 + 2 * i));
      edition.drawUnder(scene);
      drawPoints(scene);
      if (selected && (viewer || !selected.dead)) drawVision(scene, withoutTeleportSlide(selected), Boolean(viewer));
      drawGroundEffects(scene);
      living.forEach((figure) => drawFooting(scene, figure));
      for (const figure of figures) {
        const isFaint = figure.row.invisibleTime > 0 || inDoubt.includes(figure);
        ctx.globalAlpha = figure.dead ? mix(1, 0.55, clamp((frame.time - figure.unit.deathTick) / 20)) : isFaint ? 0.35 : 1;
        const x = figure.x + sidestep(scene, figure);
        drawFigure(ctx, looks[figure.unit.id], poseOf(scene, figure, edition), x, figure.y, scene.height);
        ctx.globalAlpha = 1;
        if (!figure.dead) drawModifiers(scene, { ...figure, x });
      }
      drawAirEffects(scene);
      drawWords(scene);
      drawPlates(scene, living.map((figure) => anchorOf(scene, figure, edition)), clamp(scene.height / scene.em / 3.4, 0.75, 1.1));
      inDoubt.forEach((figure) => drawDoubt(scene, figure));
      edition.drawOver(scene);
    },

    portrait: (ctx, unit) => drawFigure(ctx, looks[unit.id], standing, -0.05, 1.12, 1.8),

    hitTest(scene, x, y) {
      const height = heightIn(scene);
      return nearest(scene.figures, (figure) => Math.hypot(x - figure.x, (y - figure.y + 0.45 * height) * 0.75), 0.55 * height);
    },

    hasEyes: true,
    sees: (frame, viewer, other) => sightOf(viewer, asSeen(frame, viewer, other)),

    card(figure, frame) {
      const { row, unit } = figure, states = [...edition.conditions(figure, frame), ...conditions(row)];
      return { caption: states.join(", ") || t("level {level} {kind}", { level: row.level, kind: kindNames[looks[unit.id].kind] }), bars: edition.bars(row) };
    },
    fields: edition.fields,
    news: edition.news,
    // All fire comes from a gladiator, so a death by fire that names no killer was by the victim's own.
    ownDoing: ({ what }) => (what === "fireball" || what === "burn" ? t("died of its own fire") : undefined),
  };
}

/** @type {(row: import("../../round.js").Row) => import("../../games.js").Card["bars"]} */
export const barsOf = (row) => [{ kind: "hp", value: row.hp, max: row.maxHp }, { kind: "ap", value: row.ap, max: row.maxAp }];

/** @type {(what: string) => import("./figures.js").Pose["deed"]} */
export const deedOf = (what) => (what === "melee" ? "swing" : what === "arrow" || what === "assassinate" ? "shoot" : "cast");

/** @param {Figure} figure */
const withoutTeleportSlide = (figure) => (figure.next.action === Action.teleport ? { ...figure, x: figure.row.x, y: figure.row.y } : figure);

/** @type {(scene: Scene, figure: Figure, edition: Edition) => import("./figures.js").Pose} */
function poseOf(scene, figure, edition) {
  const deedTicks = 5;
  const { time } = scene.frame, { unit, row, next } = figure;
  const pose = { ...standing, heading: headingNow(scene.frame, figure) };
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

/** @type {(scene: Scene, figure: Figure, edition: Edition) => import("../../plates.js").Anchor} */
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
  const [across, down] = [0.4 * height, 0.22 * height], [dx, dy] = along(headingNow(scene.frame, figure));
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
  const facing = canvasAngle(headingNow(scene.frame, figure)), half = radians(round.rule("vision_degrees") / 2);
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

/** @type {(scene: Scene, figure: Figure) => void} Marks one who may or may not be in sight. */
function drawDoubt(scene, { x, y }) {
  label(scene, "?", x, y - 0.5 * scene.height, "#ffffff", 2);
  if (!scene.crowded) label(scene, t("too near the edge to tell"), x, y + 0.3 * scene.height + 0.7 * scene.em, "#ffffff", 0.85);
}
