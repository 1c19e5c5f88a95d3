// Draws gladCode's first edition: the drawing that both editions share, in gladiator/, plus the ring wall and sudden death.
import { t } from "web/language.js";
import { GOLD } from "../paint.js";
import { eventsFromRows } from "./gladiator/actions.js";
import { barsOf, drawingOfEdition } from "./gladiator/drawing.js";
import { fields } from "./gladiator/fields.js";
import { drawRingWall, drawSparedHalo } from "./gladiator/ring.js";
import { drawHeadline, drawSuddenDeath } from "./gladiator/words.js";

/**
 * @param {import("../round.js").Round} round
 * @returns {import("../games.js").Drawing}
 */
export function gladiator(round) {
  if (!round.head.hasEvents) round.addEvents(eventsFromRows(round));
  const [wall, apStop, suddenDeath] = ["ring", "invisible-ap-stops", "sudden-death"].map((kind) => round.events.find((event) => event.kind === kind));
  const sparings = round.events.filter(({ kind }) => kind === "spared");
  const sparedAt = (/** @type {number} */ time) => sparings.findLast(({ tick }) => tick <= time)?.id;
  return drawingOfEdition(round, {
    bars: barsOf,
    fields,
    conditions: ({ unit, row }, { tick }) => [
      ...(sparedAt(tick) === unit.id ? [t("spared")] : []),
      ...(apStop && tick >= apStop.tick && row.invisibleTime > 0 ? [t("no AP returns")] : []),
    ],
    drawUnder: (scene) => wall && scene.frame.time >= wall.tick - 1 && drawRingWall(scene, wall),
    drawOver(scene) {
      const { time } = scene.frame, spared = scene.figures.find(({ unit, dead }) => !dead && unit.id === sparedAt(time));
      if (spared) drawSparedHalo(scene, spared);
      if (suddenDeath && time >= suddenDeath.tick) drawSuddenDeath(scene, time - suddenDeath.tick);
      else if (wall) drawHeadline(scene, t("THE WALL CLOSES IN"), GOLD, time - wall.tick);
    },
    news({ kind, id, amount }) {
      if (kind === "ring") return t("The wall starts to close in");
      if (kind === "invisible-ap-stops") return t("From now on, no AP returns to an invisible gladiator");
      if (kind === "sudden-death") return t("Sudden death begins");
      if (kind === "spared") return id < 0 ? t("The lead in damage is tied: nobody is spared") : t("is spared, for dealing the most damage: {amount}", { amount: amount.toFixed(1) });
    },
  });
}
