// A tick of the second edition begins with the wind-ups that land, and programs decide after them.
// So what they see is the last row, changed by any teleport, ambush or deadly melee blow that lands.

/**
 * Returns a figure as programs find it when they next decide.
 * @param {import("../../round.js").Figure} figure
 * @param {import("../../round.js").GameEvent[]} coming The events of the next tick.
 */
export function afterLanding(figure, coming) {
  let landed = figure;
  for (const { kind, what, id, to: [x, y] } of coming) {
    if (id !== figure.unit.id) continue;
    if (kind === "teleport") landed = { ...landed, x, y, row: { ...landed.row, x, y } };
    if (kind === "ability" && what === "ambush") landed = { ...landed, row: { ...landed.row, invisibleTime: Infinity } };
    if (kind === "death" && what === "melee") landed = { ...landed, dead: true };
  }
  return landed;
}
