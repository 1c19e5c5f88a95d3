// A log row in words.
import { t } from "web/language.js";
import { normalHeading } from "./heading.js";

const doings = [
  t("casts a fireball"), t("teleports"), t("charges"), t("blocks"), t("assassinates"), t("ambushes"),
  t("attacks in melee"), t("shoots an arrow"), t("moves or turns"), t("is busy or stunned"), t("is idle, or out of fuel"), t("drinks a potion"),
];
const compass = [t("up"), t("up and right"), t("right"), t("down and right"), t("down"), t("down and left"), t("left"), t("up and left")];

/**
 * Lists the modifiers at work, each in a word.
 * @param {import("../../round.js").Row} row
 */
export const conditions = (row) => [
  row.stunTime > 0 && t("stunned"),
  row.invisibleTime > 0 && t("invisible"),
  row.burnTime > 0 && t("burning"),
  row.blockTime > 0 && t("blocking"),
  row.movementTime > 0 && (row.movement < 1 ? t("slowed") : t("charging")),
].filter(Boolean);

/**
 * Gives the 17 fields that follow the time and the id, with a line for each of the five modifiers.
 * @param {import("../../round.js").Figure} figure
 * @returns {[string, string][]}
 */
export function fields({ row }) {
  /** @type {(time: number, words: string) => string} */
  const lasting = (time, words) => (time > 0 ? words + t("for {time} s", { time: time.toFixed(1) }) : t("no"));
  return [
    [t("Action"), `${doings[row.action] ?? t("unknown")} (${row.action})`],
    [t("Hit points"), t("{value} of {max}", { value: row.hp.toFixed(2), max: row.maxHp.toFixed(2) })],
    [t("Ability points"), t("{value} of {max}", { value: row.ap.toFixed(2), max: row.maxAp.toFixed(2) })],
    [t("Position"), `x ${row.x.toFixed(1)}, y ${row.y.toFixed(1)}`],
    [t("Heading"), `${row.heading.toFixed(1)}°, ${compass[Math.round(normalHeading(row.heading) / 45) % 8]}`],
    [t("Still to wait"), `${row.wait.toFixed(2)} s`],
    [t("Level"), String(row.level)],
    [t("Attributes"), t("STR {str}, AGI {agi}, INT {int}", row)],
    [t("Speed"), t("{n} paces a second", { n: row.speed.toFixed(2) })],
    [t("Attack speed"), t("{n} a second", { n: row.attackSpeed.toFixed(2) })],
    [t("Cast speed"), t("{n} a second", { n: row.castSpeed.toFixed(2) })],
    [t("Burning"), lasting(row.burnTime, t("{n} to come", { n: row.burn.toFixed(2) }) + ", ")],
    [t("Speed changed"), lasting(row.movementTime, `×${row.movement.toFixed(2)}, `)],
    [t("Blocking"), lasting(row.blockTime, `${Math.round(row.block * 100)}%, `)],
    [t("Invisible"), lasting(row.invisibleTime, "")],
    [t("Stunned"), lasting(row.stunTime, "")],
  ];
}
