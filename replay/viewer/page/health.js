// What a unit lives on. Every log has it in the column "hp", but grid's players know it as energy.
import { t } from "web/language.js";

/** @type {(game: string) => boolean} */
export const livesOnEnergy = (game) => game === "grid";

/** @type {(game: string, amount: number) => string} It rounds up, so that nobody alive has 0. */
export const healthInWords = (game, amount) => (livesOnEnergy(game) ? t("{n} energy", { n: Math.ceil(amount) }) : t("{hp} hp", { hp: Math.ceil(amount) }));
