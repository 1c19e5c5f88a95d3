// A log row in words.

const doings = [
  "casts a fireball", "teleports", "charges", "blocks", "assassinates", "ambushes",
  "attacks in melee", "shoots an arrow", "moves or turns", "is busy or stunned", "is idle, or out of fuel",
];
const compass = ["up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left"];

/** @param {number} heading The original's logs go past 360. */
export const normalHeading = (heading) => ((heading % 360) + 360) % 360;

/**
 * Lists the modifiers at work, each in a word.
 * @param {import("../../round.js").Row} row
 */
export const conditions = (row) => [
  row.stunTime > 0 && "stunned",
  row.invisibleTime > 0 && "invisible",
  row.burnTime > 0 && "burning",
  row.blockTime > 0 && "blocking",
  row.movementTime > 0 && (row.movement < 1 ? "slowed" : "charging"),
].filter(Boolean);

/**
 * Gives the 17 fields that follow the time and the id, with a line for each of the five modifiers.
 * @param {import("../../round.js").Figure} figure
 * @returns {[string, string][]}
 */
export function fields({ row }) {
  /** @type {(time: number, words: string) => string} */
  const lasting = (time, words) => (time > 0 ? `${words}for ${time.toFixed(1)} s` : "no");
  return [
    ["Action", `${doings[row.action] ?? "unknown"} (${row.action})`],
    ["Hit points", `${row.hp.toFixed(2)} of ${row.maxHp.toFixed(2)}`],
    ["Ability points", `${row.ap.toFixed(2)} of ${row.maxAp.toFixed(2)}`],
    ["Position", `x ${row.x.toFixed(1)}, y ${row.y.toFixed(1)}`],
    ["Heading", `${row.heading.toFixed(1)}°, ${compass[Math.round(normalHeading(row.heading) / 45) % 8]}`],
    ["Still to wait", `${row.wait.toFixed(2)} s`],
    ["Level", String(row.level)],
    ["Attributes", `STR ${row.str}, AGI ${row.agi}, INT ${row.int}`],
    ["Speed", `${row.speed.toFixed(2)} paces a second`],
    ["Attack speed", `${row.attackSpeed.toFixed(2)} a second`],
    ["Cast speed", `${row.castSpeed.toFixed(2)} a second`],
    ["Burning", lasting(row.burnTime, `${row.burn.toFixed(2)} to come, `)],
    ["Speed changed", lasting(row.movementTime, `×${row.movement.toFixed(2)}, `)],
    ["Blocking", lasting(row.blockTime, `${Math.round(row.block * 100)}%, `)],
    ["Invisible", lasting(row.invisibleTime, "")],
    ["Stunned", lasting(row.stunTime, "")],
  ];
}
