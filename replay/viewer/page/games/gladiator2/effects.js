// What only the second edition shows.
import { term } from "web/language.js";
import { BAR_COLOURS, clamp, disc, easeOut, INK, line, noise, panel, ring, TURN } from "../../paint.js";
import { label, labelWidth } from "../../pictures.js";
import { layOut } from "../../plate-layout.js";
import { closedShare, coverOutside } from "../gladiator/ring.js";
import { PLACE_BLUR } from "../gladiator/sight.js";
import { during, floatingText, FLOAT_TICKS } from "../shared.js";

/**
 * @typedef {import("../gladiator/effects.js").Scene} Scene
 * @typedef {import("../../round.js").GameEvent} GameEvent
 */

/** @type {Record<string, string>} By the middle of a potion's name. */
const POTION_COLOURS = { ...BAR_COLOURS, high: "#c9a2ff", low: "#c9a2ff" };

/** @type {(gas: GameEvent, time: number) => number} */
const safeRadius = (gas, time) => gas.amount * (1 - closedShare(gas, time));

/** @type {(gas: GameEvent, tick: number, row: import("../../round.js").Row) => boolean} Only where the rounded row leaves no doubt. */
export const isInGas = (gas, tick, { x, y }) => tick >= gas.tick && Math.hypot(x - gas.at[0], y - gas.at[1]) - PLACE_BLUR > safeRadius(gas, tick);

/** @type {(scene: Scene, gas: GameEvent) => void} Its edge is exact, and its clouds drift just outside. */
export function drawGas({ ctx, frame: { time } }, gas) {
  const [x, y] = gas.at, radius = safeRadius(gas, time), clouds = 44;
  coverOutside(ctx, gas.at, radius, "#4f9a2870", () => {
    for (let i = 0; i < clouds; i++) {
      const angle = (i / clouds + (noise(i) - 0.5) * time * 0.0006) * TURN, size = 0.7 + 0.7 * noise(i + 99) + 0.12 * Math.sin(time / 7 + i);
      const out = radius + size + (i % 2) * 3 * noise(i + 7);
      disc(ctx, "#a5e05a26", x + out * Math.cos(angle), y + out * Math.sin(angle), size);
    }
    ring(ctx, "#c4f57acc", 0.08, x, y, radius);
  });
}

/** @type {(scene: Scene, figure: import("../../round.js").Figure, progress: number) => void} Draws an arc round the feet, outside the selection ring, that closes as the effect nears. */
export function drawWindUp({ ctx, height }, { x, y }, progress) {
  ctx.beginPath();
  ctx.ellipse(x, y, 0.68 * height, 0.42 * height, 0, -TURN / 4, (clamp(progress) - 0.25) * TURN);
  Object.assign(ctx, { strokeStyle: "#fff3c9dd", lineWidth: 0.045 * height }).stroke();
}

/**
 * Words what a potion gave, such as "+40 HP" or "+1 STR". The upgrade that follows an attribute potion says which attribute.
 * @param {import("../../round.js").Round} round
 * @param {GameEvent} potion
 */
export function potionGain(round, potion) {
  const sort = potion.what.split("-")[1], sameTick = round.between(potion.tick - 1, potion.tick);
  const upgrade = sameTick.slice(sameTick.indexOf(potion)).find(({ kind, id }) => kind === "upgrade" && id === potion.id);
  return `+${potion.amount.toFixed(0)} ${upgrade && (sort === "high" || sort === "low") ? term(upgrade.text) : sort.toUpperCase()}`;
}

/** @param {Scene} scene */
export function drawPotions(scene) {
  const { ctx, height } = scene;
  during(scene, "potion", FLOAT_TICKS, (potion, progress) => {
    const [atX, atY] = potion.at, colour = POTION_COLOURS[potion.what.split("-")[1]] ?? "#ffffff";
    const [x, y, size] = [atX - 0.55 * height, atY - (0.5 + 0.3 * easeOut(progress)) * height, 0.13 * height];
    ctx.globalAlpha = clamp(3 * (1 - progress));
    for (const [tone, extra] of /** @type {[string, number][]} */ ([[INK, 0.3], [colour, 0]])) {
      line(ctx, tone, size * (0.7 + 2 * extra), x, y, x, y - 1.5 * size);
      disc(ctx, tone, x, y, size * (1 + extra));
    }
    disc(ctx, "#ffffffaa", x - 0.35 * size, y - 0.25 * size, 0.25 * size);
    floatingText(scene, potionGain(scene.frame.round, potion), x, y + 3 * scene.em, progress * FLOAT_TICKS, colour, 1.05);
  });
}

/**
 * Breaks speech into a few short lines. The inspector has the whole of it.
 * @param {string} words
 */
function linesOf(words) {
  const mostLines = 3, lines = words.replace(/\s+/g, " ").match(/\S.{0,25}(?=\s|$)|\S{1,26}/gu) ?? [];
  return lines.length > mostLines ? [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`] : lines;
}

/**
 * Draws a bubble by the name plate of each who speaks, where it hides nobody.
 * @param {Scene} scene
 * @param {(unit: import("../../round.js").Unit) => string} speechOf
 */
export function drawSpeech(scene, speechOf) {
  const { ctx, em, area, plates } = scene, size = 0.85, colour = "#fff8e8";
  const bubbles = plates.map(({ unit, box }) => ({ unit, box, lines: linesOf(speechOf(unit)) })).filter(({ lines }) => lines.length > 0).map(({ unit, box, lines }) => ({
    lines, id: -1 - unit.id, x: (box.left + box.right) / 2, y: box.top - 0.5 * em, // the plates have the ids from 0
    width: Math.max(...lines.map((text) => labelWidth(scene, text, colour, size))) + 0.6 * em, height: (1.1 * lines.length + 0.5) * em,
  }));
  layOut(bubbles, { area, em, bodies: plates.flatMap(({ box, body }) => [box, body]) }, scene.plateShifts).forEach((box, i) => {
    if (!box) return;
    const { lines, x, y, width } = bubbles[i], middle = box.left + width / 2;
    line(ctx, colour, 0.12 * em, clamp(x, box.left + em, box.right - em), clamp(y, box.top, box.bottom), x, y + 0.5 * em);
    panel(ctx, INK + "e6", colour, 0.1 * em, box, 0.5 * em);
    lines.forEach((text, row) => label(scene, text, middle, box.top + (0.8 + 1.1 * row) * em, colour, size));
  });
}
