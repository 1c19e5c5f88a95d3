// What happens in the arena: attacks, abilities, modifiers and their traces.
import { shade } from "../../colours.js";
import { clamp, disc, easeOut, glow, GOLD, INK, line, mix, noise, polygon, radians, ring, spray, TURN } from "../../paint.js";
import { TICKS_PER_SECOND } from "../../words.js";
import { during } from "../shared.js";
import { Action } from "./actions.js";
import { canvasAngle } from "./heading.js";

/**
 * @typedef {import("../../round.js").GameEvent} GameEvent
 * @typedef {import("../../round.js").Figure} Figure
 * @typedef {import("../../games.js").Scene & {height: number, crowded: boolean, recent: GameEvent[]}} Scene
 *   The height is a figure's, in paces. Recent has the events that may be showing.
 */

/** No effect lasts longer, but for a slow projectile. */
export const EFFECT_TICKS = 24;
const FIRE = "#ff8a2a", ARCANE = "#c9a2ff", FROST = "#a8e6ff";

const PROJECTILES = ["arrow", "assassinate", "fireball"];

/** @type {(round: import("../../round.js").Round, attack: GameEvent) => number} How long its projectile flies if it strikes nobody, or 0. */
export function flightTicks(round, { what, at, to, seconds }) {
  if (!PROJECTILES.includes(what)) return 0;
  // The second edition's events give the flight's seconds. In the first, it follows from the rule projectile_speed.
  return TICKS_PER_SECOND * (seconds || Math.hypot(to[0] - at[0], to[1] - at[1]) / round.rule("projectile_speed") || 0);
}

/** Whether a hit is damage over time, and no blow. @param {GameEvent} hit */
export const lingers = ({ what }) => what === "burn" || what === "sudden death" || what === "gas";

/** @type {(ctx: CanvasRenderingContext2D, x: number, y: number, size: number, flicker: number) => void} */
export function flame(ctx, x, y, size, flicker) {
  for (const [colour, scale] of /** @type {[string, number][]} */ ([["#ff6a1f", 1], ["#ffd35c", 0.58]])) {
    const width = 0.42 * size * scale, tip = size * scale * (1.25 + 0.2 * Math.sin(flicker * 1.7));
    ctx.beginPath();
    ctx.arc(x, y - width, width, 0, TURN / 2);
    ctx.quadraticCurveTo(x - width, y - tip * 0.6, x + 0.5 * width * Math.sin(flicker), y - tip);
    ctx.quadraticCurveTo(x + width, y - tip * 0.6, x + width, y - width);
    ctx.fillStyle = colour;
    ctx.fill();
  }
}

/**
 * Draws what lies on the sand, under everyone.
 * @param {Scene} scene
 */
export function drawGroundEffects(scene) {
  const { ctx, height, frame } = scene;
  during(scene, "burst", EFFECT_TICKS, ({ at: [x, y], amount }, progress) => {
    if (scene.crowded) return;
    ctx.globalAlpha = 0.8 * (1 - progress);
    glow(ctx, INK, x, y, amount * 0.9);
  });
  during(scene, "level", 12, ({ id }, progress) => {
    const figure = scene.figures.find(({ unit }) => unit.id === id);
    ctx.globalAlpha = 1 - progress;
    if (figure) ring(ctx, GOLD, 0.14, figure.x, figure.y, height * (0.3 + 0.7 * easeOut(progress)));
  });
  for (const figure of scene.figures) {
    const { track, colour } = figure.unit;
    let [x, y] = [figure.x, figure.y];
    for (let back = 0, index = track.indexAt(frame.tick); back < 8 && index > 0 && !figure.dead; back++, index--) {
      const [fromX, fromY] = track.place(index - 1);
      if (track.value(index, "action") === Action.charge) {
        const fade = 1 - (back + frame.time - frame.tick) / 8;
        ctx.globalAlpha = 0.9 * fade;
        disc(ctx, "#e8d2a8", fromX, fromY + 0.2 * noise(index) - 0.1, height * (0.26 - 0.14 * fade), height * (0.16 - 0.08 * fade));
        for (const [up, tone] of /** @type {[number, string][]} */ ([[0.2, colour], [0.42, "#ffffff"], [0.62, colour]])) {
          line(ctx, tone, height * 0.09 * fade, x, y - up * height, fromX, fromY - up * height);
        }
      }
      [x, y] = [fromX, fromY];
    }
    ctx.globalAlpha = 1;
  }
}

/**
 * Draws the modifiers of a living gladiator, over it. Invisibility also fades the figure itself.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawModifiers({ ctx, height, crowded, frame: { time } }, { row, x, y, unit }) {
  if (row.burnTime > 0) {
    const tongues = crowded ? [[-0.15, 0.1]] : [[-0.2, 0.08], [0.2, 0.16], [-0.03, 0.26]];
    tongues.forEach(([across, up], i) => flame(ctx, x + across * height, y - up * height, 0.24 * height, time * 1.3 + 2 * i));
  }
  if (row.movementTime > 0 && row.movement < 1) {
    ring(ctx, FROST, 0.05 * height, x, y - 0.05 * height, 0.24 * height, 0.09 * height);
    for (const drop of [0, 0.12]) {
      const [left, top, wide] = [x - 0.5 * height, y - (0.52 - drop - 0.1 * ((time / 8) % 1)) * height, 0.09 * height];
      line(ctx, INK, 0.1 * height, left - wide, top, left, top + wide, left + wide, top);
      line(ctx, FROST, 0.05 * height, left - wide, top, left, top + wide, left + wide, top);
    }
  }
  if (row.blockTime > 0) {
    const facing = canvasAngle(row.heading), middle = y - 0.48 * height, radius = 0.64 * height;
    ctx.globalAlpha = clamp(row.blockTime * 2, 0.3);
    disc(ctx, "#ffe9a81f", x, middle, radius);
    ring(ctx, "#ffe9a888", 0.018 * height, x, middle, radius);
    ctx.beginPath();
    ctx.arc(x, middle, radius, facing - 0.7, facing + 0.7);
    Object.assign(ctx, { strokeStyle: GOLD, lineWidth: 0.075 * height });
    ctx.stroke();
    ctx.globalAlpha = 1;
  }
  if (row.invisibleTime > 0) {
    ctx.setLineDash([0.07 * height, 0.11 * height]);
    ctx.lineDashOffset = time * 0.03;
    ring(ctx, shade(unit.colour, 0.4), 0.03 * height, x, y - 0.48 * height, 0.4 * height, 0.58 * height);
    ctx.setLineDash([]);
  }
  if (row.stunTime > 0) {
    for (const turn of [0, 1 / 3, 2 / 3]) {
      const angle = (turn + time / 9) * TURN;
      const [starX, starY] = [x + 0.3 * height * Math.cos(angle), y - height * (0.92 + 0.08 * Math.sin(angle))];
      const points = Array.from({ length: 10 }, (_, i) => [starX + Math.sin((i * TURN) / 10) * height * (i % 2 ? 0.05 : 0.12), starY - Math.cos((i * TURN) / 10) * height * (i % 2 ? 0.05 : 0.12)]);
      polygon(ctx, GOLD, ...points.flat());
      Object.assign(ctx, { strokeStyle: INK, lineWidth: 0.018 * height });
      ctx.stroke();
    }
  }
}

/**
 * Draws what flies and flashes, over everyone.
 * @param {Scene} scene
 */
export function drawAirEffects(scene) {
  const { ctx, height, frame } = scene, chest = 0.45 * height;
  for (const event of scene.recent) {
    if (event.kind === "attack" && PROJECTILES.includes(event.what)) drawProjectile(scene, event);
  }
  during(scene, "attack", 3.5, (event, progress) => event.what === "melee" && drawSwing(scene, event, progress));
  during(scene, "hit", 3, (event, progress) => {
    if (scene.crowded || lingers(event)) return;
    const [x, y] = [event.at[0], event.at[1] - chest], reach = height * (0.25 + 0.35 * progress);
    ctx.globalAlpha = 1 - progress;
    spray(6, event.tick, (dx, dy) => line(ctx, "#fff3c9", 0.035 * height, x + dx * reach * 0.6, y + dy * reach * 0.6, x + dx * reach, y + dy * reach));
  });
  during(scene, "burst", 7, ({ at: [x, y], amount, ref }, progress) => {
    const radius = amount * (0.45 + 0.55 * easeOut(progress));
    ctx.globalAlpha = 1 - progress ** 2;
    if (scene.crowded) disc(ctx, FIRE + "44", x, y, radius);
    else glow(ctx, FIRE, x, y - chest / 2, radius * 1.3);
    ring(ctx, "#ffc46b", 0.14 * (1 - progress), x, y, radius);
    spray(scene.crowded ? 3 : 9, ref, (dx, dy, i) => flame(ctx, x + dx * radius * 0.85, y + dy * radius * 0.85, 0.75 * (1 - progress), frame.time + i));
    disc(ctx, "#fff6d8", x, y - chest / 2, amount * 0.35 * (1 - progress * 2.5));
  });
  during(scene, "teleport", 7, ({ at, to, tick }, progress) => {
    ctx.globalAlpha = 1 - progress;
    ctx.setLineDash([0.05, 0.4]);
    line(ctx, ARCANE, 0.16, at[0], at[1] - chest, to[0], to[1] - chest);
    ctx.setLineDash([]);
    for (const [[x, y], spread] of /** @type {[number[], number][]} */ ([[at, 1 - progress], [to, 0.5 + progress]])) {
      glow(ctx, ARCANE, x, y - chest, 0.8 * height);
      ring(ctx, "#f1e4ff", 0.04 * height, x, y - progress * height, 0.45 * height * spread, 0.16 * height * spread);
      spray(7, tick, (dx, dy) => disc(ctx, "#ffffff", x + dx * 0.6 * height * spread, y - chest + dy * 0.7 * height * spread, 0.03 * height));
    }
  });
  during(scene, "ability", 7, ({ what, at: [x, y], tick }, progress) => {
    if (what !== "ambush") return;
    ctx.globalAlpha = 0.7 * (1 - progress);
    spray(7, tick, (dx, dy) => disc(ctx, "#4a4552", x + dx * height * 0.5 * easeOut(progress + 0.2), y - chest + (dy * 0.4 - 0.2 * progress) * height, height * 0.2));
  });
  during(scene, "death", 15, ({ at: [x, y] }, progress) => {
    ctx.globalAlpha = clamp(2.5 * (1 - progress));
    drawSkull(ctx, x, y - height * (0.6 + 0.8 * easeOut(progress)), 0.2 * height);
  });
  during(scene, "level", 12, ({ id, tick }, progress) => {
    const figure = scene.figures.find(({ unit }) => unit.id === id);
    ctx.globalAlpha = 1 - progress;
    if (figure) spray(8, tick, (dx, dy) => {
      const [x, y] = [figure.x + dx * 0.5 * height, figure.y - (0.2 + 0.2 * dy + progress) * height];
      line(ctx, GOLD, 0.04 * height, x, y, x, y + 0.25 * height);
    });
  });
}

/**
 * A projectile leaves as its tick begins, and is seen on the tick that it ends.
 * @param {Scene} scene
 * @param {GameEvent} attack
 */
function drawProjectile({ ctx, frame, height, recent }, attack) {
  const { tick, what, ref, id, at, to } = attack;
  const pacesTo = (/** @type {number[]} */ [x, y]) => Math.hypot(x - at[0], y - at[1]);
  const age = frame.time - (tick - 1), perTick = pacesTo(to) / flightTicks(frame.round, attack);
  const goneBy = (/** @type {number[]} */ point) => age > Math.ceil(pacesTo(point) / perTick) + 0.5;
  if (age <= 0 || goneBy(to)) return;
  const end = recent.find((event) => event.ref === ref && event.kind === "land")?.at ?? to, paces = pacesTo(end);
  if (paces === 0 || goneBy(end)) return;
  const flown = Math.min(age * perTick, paces), tail = Math.min(flown, 3);
  ctx.save();
  ctx.translate(mix(at[0], end[0], flown / paces), mix(at[1], end[1], flown / paces) - 0.45 * height);
  ctx.rotate(Math.atan2(end[1] - at[1], end[0] - at[0]));
  const size = 0.5 * height;
  if (what === "fireball") {
    polygon(ctx, "#ff6a1f88", 0, -0.32 * size, 0, 0.32 * size, -tail, 0);
    polygon(ctx, "#ffd35caa", 0, -0.18 * size, 0, 0.18 * size, -0.6 * tail, 0);
    glow(ctx, FIRE, 0, 0, size);
    disc(ctx, FIRE, 0, 0, 0.34 * size);
    disc(ctx, "#fff3c4", 0.04 * size, 0, 0.22 * size);
  } else {
    const deadly = what === "assassinate", colour = deadly ? "#ff4d7d" : frame.round.units[id].colour;
    polygon(ctx, deadly ? "#ff4d7d99" : "#ffffff55", 0, (deadly ? -0.2 : -0.08) * size, 0, (deadly ? 0.2 : 0.08) * size, -tail, 0);
    if (deadly) glow(ctx, colour, 0, 0, 0.7 * size);
    ctx.scale(size, size);
    line(ctx, INK, 0.16, -1.1, 0, 0, 0);
    line(ctx, "#f6e7c6", 0.07, -1.1, 0, 0, 0);
    polygon(ctx, colour, -0.75, 0, -0.98, -0.18, -1.25, -0.18, -1.08, 0, -1.25, 0.18, -0.98, 0.18);
    polygon(ctx, "#ffffff", 0.2, 0, -0.18, -0.16, -0.18, 0.16);
  }
  ctx.restore();
}

/** @type {(scene: Scene, attack: GameEvent, progress: number) => void} */
function drawSwing({ ctx, frame, height }, { at, to, id }, progress) {
  const aim = Math.atan2(to[1] - at[1], to[0] - at[0]), half = radians(frame.round.rule("melee_degrees") / 2);
  const reach = Math.max(frame.round.rule("melee_range"), 0.5 * height) * 1.15, [x, y] = [at[0], at[1] - 0.4 * height];
  const [from, upTo] = [aim - half * (1 - 1.4 * progress ** 2), aim + half * mix(0.4, 1, easeOut(progress * 2))];
  const [dx, dy] = [Math.cos((from + upTo) / 2), Math.sin((from + upTo) / 2)];
  ctx.globalAlpha = 1 - progress ** 2;
  ctx.beginPath();
  ctx.arc(x, y, reach, from, upTo);
  ctx.quadraticCurveTo(x + dx * reach * 1.15, y + dy * reach * 1.15, x + Math.cos(from) * reach, y + Math.sin(from) * reach);
  Object.assign(ctx, { fillStyle: "#ffffffe0", strokeStyle: frame.round.units[id].colour, lineWidth: 0.03 * height });
  ctx.fill();
  ctx.stroke();
}

/** @type {(ctx: CanvasRenderingContext2D, x: number, y: number, size: number) => void} */
function drawSkull(ctx, x, y, size) {
  for (const [colour, extra] of /** @type {[string, number][]} */ ([[INK, 0.16], ["#f6efe2", 0]])) {
    disc(ctx, colour, x, y, size * (1 + extra), size * (0.9 + extra));
    line(ctx, colour, size * (0.6 + 2 * extra), x - 0.28 * size, y + 0.85 * size, x + 0.28 * size, y + 0.85 * size);
  }
  for (const side of [-1, 1]) disc(ctx, INK, x + side * 0.4 * size, y + 0.1 * size, 0.27 * size);
  polygon(ctx, INK, x, y + 0.4 * size, x - 0.13 * size, y + 0.68 * size, x + 0.13 * size, y + 0.68 * size);
}
