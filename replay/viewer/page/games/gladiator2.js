// Draws gladCode 2.x, as the first edition's drawing with gas, speech, wind-ups, XP and potions.
import { t, term } from "web/language.js";
import { TICKS_PER_SECOND } from "../words.js";
import { barsOf, deedOf, drawingOfEdition } from "./gladiator/drawing.js";
import { fields } from "./gladiator/fields.js";
import { drawHeadline } from "./gladiator/words.js";
import { drawGas, drawPotions, drawSpeech, drawWindUp, isInGas, potionGain } from "./gladiator2/effects.js";
import { afterLanding } from "./gladiator2/landing.js";
import { Timetable } from "./gladiator2/timetable.js";

/**
 * @param {import("../round.js").Round} round
 * @returns {import("../games.js").Drawing}
 */
export function gladiator2(round) {
  const gas = round.events.find(({ kind }) => kind === "gas"), timetable = new Timetable(round);
  const { hasEvents } = round.head;

  return drawingOfEdition(round, {
    bars: (row) => [...barsOf(row), { kind: "xp", value: row.xp, max: row.xpNeeded }],

    drawUnder(scene) {
      for (const figure of scene.figures) {
        const windUp = !figure.dead && timetable.windUp(figure.unit.id, scene.frame.time);
        if (windUp) drawWindUp(scene, figure, windUp.progress);
      }
      if (gas && scene.frame.time >= gas.tick - 1) drawGas(scene, gas);
    },

    drawOver(scene) {
      const { time } = scene.frame;
      drawPotions(scene);
      drawSpeech(scene, (unit) => (!scene.crowded || unit === scene.selected?.unit ? timetable.speech(unit.id, time) : ""));
      if (gas) drawHeadline(scene, t("THE GAS CLOSES IN"), "#b6f06a", time - gas.tick);
    },

    pose({ unit }, time) {
      const windUp = timetable.windUp(unit.id, time);
      // The weapon is drawn back, and the blow's own pose takes over from there.
      return windUp && { deed: deedOf(windUp.what), progress: -windUp.progress };
    },

    asSeen({ tick }, viewer, other) {
      const coming = round.between(tick, tick + 1);
      // A viewer who is killed as the next tick's wind-ups land gets no turn in it, so the last that it saw is this tick's row.
      return afterLanding(viewer, coming).dead ? other : afterLanding(other, coming);
    },

    conditions: ({ row }, { tick }) => (gas && isInGas(gas, tick, row) ? [t("in the gas")] : []),

    fields(figure, { tick }) {
      const { row, unit, dead } = figure, windUp = !dead && timetable.windUp(unit.id, tick);
      /** @type {(words: string | false | undefined) => string} */
      const ifKnown = (words) => (hasEvents ? words || t("no") : t("unknown"));
      const [action, hp, ap, ...rest] = fields(figure);
      return [
        action,
        [t("Winding up"), ifKnown(windUp && t("{what}, in {time} s", { what: term(windUp.what), time: ((windUp.due - tick) / TICKS_PER_SECOND).toFixed(1) }))],
        hp, ap,
        [t("Experience"), t("{value} of {max}", { value: row.xp, max: row.xpNeeded })],
        [t("Upgrade points"), String(row.points)],
        [t("Potions"), ifKnown(timetable.potions(unit.id, tick).join(", "))],
        [t("Says"), ifKnown(!dead && timetable.speech(unit.id, tick))],
        ...rest,
      ];
    },

    news(event) {
      if (event.kind === "gas") return t("The gas starts to close in");
      if (event.kind === "potion") return t("drinks {potion}: {gain}", { potion: event.what, gain: potionGain(round, event) });
    },
  });
}
