// The words over the arena: damage, abilities and headlines.
import { t, term } from "web/language.js";
import { clamp, GOLD, mix, TURN } from "../../paint.js";
import { label } from "../../pictures.js";
import { floatingText } from "../shared.js";
import { lingers } from "./effects.js";

/** @typedef {import("./effects.js").Scene} Scene */

const HEADLINE_TICKS = 20;

/**
 * Draws damage numbers and the names of abilities.
 * @param {Scene} scene
 */
export function drawWords(scene) {
  const { frame, height, em, crowded } = scene;
  for (const event of scene.recent) {
    const { kind, tick, id, what, amount, text, ref, at: [x, y] } = event;
    const age = frame.time - tick;
    if (kind === "hit" && amount >= 0.5) {
      const lingering = lingers(event), side = (tick + id + ref) % 2 ? 1 : -1;
      const size = (lingering ? 0.9 : amount >= 20 ? 1.7 : 1.3) * (crowded ? 0.7 : 1);
      floatingText(scene, amount.toFixed(0), x + side * (0.45 * height + 0.12 * em * age), y - 0.2 * height, age, lingering ? "#ffab5c" : "#ffffff", size);
    } else if (kind === "ability" && !crowded && what !== "fireball" && age >= 0) {
      floatingText(scene, term(what).toUpperCase(), x, y + 0.25 * height + 2.6 * em, age + 3, "#ffeec9", 0.8);
    } else if (kind === "level" && !crowded) {
      floatingText(scene, t("level {level}", { level: amount }).toUpperCase() + (text && `  +1 ${term(text)}`), x, y + 0.25 * height + 3.6 * em, age * 0.7, GOLD, 1.15);
    }
  }
}

/**
 * Reddens the edges of the view from the start of sudden death.
 * @param {Scene} scene
 * @param {number} age Ticks since it began.
 */
export function drawSuddenDeath(scene, age) {
  const { ctx, em, area: { left, top, right, bottom } } = scene;
  ctx.globalAlpha = 0.1 + 0.04 * Math.cos((age / 10) * TURN);
  for (const depth of [0.5, 1.2, 2, 3]) {
    Object.assign(ctx, { strokeStyle: "#ff2a1a", lineWidth: 2 * depth * em });
    ctx.strokeRect(left, top, right - left, bottom - top);
  }
  ctx.globalAlpha = 1;
  drawHeadline(scene, t("SUDDEN DEATH"), "#ff7a66", age);
  if (age >= HEADLINE_TICKS) label(scene, t("SUDDEN DEATH"), (left + right) / 2, top + 1.6 * em, "#ff7a66", 1.2);
}

/** @type {(scene: Scene, words: string, colour: string, age: number) => void} Announces a turn in the round, for its first ticks. */
export function drawHeadline(scene, words, colour, age) {
  const { ctx, em, area: { left, top, right, bottom } } = scene;
  if (age < 0 || age >= HEADLINE_TICKS) return;
  ctx.globalAlpha = clamp((HEADLINE_TICKS - age) / 3);
  label(scene, words, (left + right) / 2, mix(top, bottom, 0.2), colour, Math.min(3, (1.2 * (right - left)) / em / words.length));
  ctx.globalAlpha = 1;
}
