// What the drawings of marines and grid share. Both are seen from straight above and have y growing up, so they draw at -y.
import { t } from "web/language.js";
import { easeOut, glow, line, spray } from "../paint.js";
import { stamp } from "../pictures.js";
import { completeEvent } from "../round.js";
import { during, floatingText, FLOAT_TICKS } from "./shared.js";

/**
 * @typedef {import("../round.js").Figure} Figure
 * @typedef {import("../round.js").GameEvent} GameEvent
 * @typedef {import("../games.js").Scene & {recent: GameEvent[]}} Scene Recent has the events that may be showing.
 */

/**
 * Returns the angle on the canvas from one point of a game to another.
 * @param {number[]} from
 * @param {number[]} to
 */
const angleTo = ([fromX, fromY], [toX, toY]) => Math.atan2(fromY - toY, toX - fromX);

/**
 * Returns the way that a unit faces: that of its latest attack or move.
 * @param {Pick<Scene, "frame" | "recent">} scene
 * @param {Figure} figure
 * @param {number} aimTicks How long an attack holds it, even on the move.
 */
export function headingOf({ frame, recent }, { unit: { id, track, deathTick } }, aimTicks) {
  const furthestBack = 100, now = Math.min(Math.ceil(frame.time), deathTick);
  const attack = recent.findLast((event) => event.kind === "attack" && event.id === id && event.tick <= now);
  const newest = track.indexAt(now);
  for (let i = newest; i > Math.max(newest - furthestBack, 0); i--) {
    if (attack && track.ticks[i] < attack.tick + aimTicks) break;
    const [from, to] = [track.place(i - 1), track.place(i)];
    if (from[0] !== to[0] || from[1] !== to[1]) return angleTo(from, to);
  }
  return attack ? angleTo(attack.at, attack.to) : -Math.PI / 2;
}

/** @type {(figure: Figure, radius: number, bars: import("../games.js").Card["bars"]) => import("../plates.js").Anchor} */
export const anchorOf = ({ unit, x, y }, radius, bars) => ({ unit, bars, body: { left: x - radius, right: x + radius, top: -y - radius, bottom: -y + radius } });

/**
 * Makes up events, aimed nowhere, for a round that has no events file.
 * @param {import("../round.js").Round} round
 * @param {Record<string, string>} kinds The kind of event for an action's name.
 */
export function eventsFromActions(round, kinds) {
  return round.units.flatMap(({ id, track }) => track.ticks.flatMap((tick, index) => {
    const what = round.head.actions[track.value(index, "action")];
    const at = track.place(index);
    return kinds[what] ? [completeEvent({ tick, kind: kinds[what], id, what, at, to: at })] : [];
  }));
}

/**
 * Draws the sparks of hits, the blasts of deaths and the damage done.
 * @param {Scene} scene
 * @param {number} size A unit's radius.
 * @param {boolean} crowded If so, a hit is only a flash.
 */
export function drawWounds(scene, size, crowded) {
  const { ctx } = scene;
  /** @type {(count: number, reach: number) => (event: GameEvent, progress: number) => void} */
  const sparks = (count, reach) => ({ at: [x, y], tick, id }, progress) => {
    const far = reach * size * easeOut(progress + 0.1);
    ctx.globalAlpha = 1 - progress;
    glow(ctx, "#ff8a2a", x, -y, 0.8 * reach * size);
    spray(count, tick + id, (dx, dy) => line(ctx, "#ffe9a8", 0.12 * size, x + 0.6 * far * dx, 0.6 * far * dy - y, x + far * dx, far * dy - y));
  };
  during(scene, "death", 10, sparks(crowded ? 6 : 16, 4));
  if (crowded) {
    during(scene, "hit", 1, ({ at: [x, y] }, progress) => {
      ctx.globalAlpha = 0.7 * (1 - progress);
      stamp(scene, "flash", x, -y, 1.6 * size, (own) => glow(own, "#ffb45c", 0, 0, 1.6 * size));
    });
    return;
  }
  during(scene, "hit", 4, sparks(7, 1.8));
  during(scene, "hit", FLOAT_TICKS, ({ at: [x, y], amount }, progress) => {
    floatingText(scene, amount > 0 ? `−${amount}` : t("shielded"), x + 2 * size, -y, progress * FLOAT_TICKS, amount > 0 ? "#ff9c8a" : "#a8e6ff");
  });
}
