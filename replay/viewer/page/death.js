// The answer to "why did I die?".
import { unitBadge } from "./badges.js";
import { h } from "web/dom.js";
import { rich, say, t, term } from "web/language.js";
import { seconds } from "./words.js";

/**
 * @typedef {import("./round.js").Round} Round
 * @typedef {import("./round.js").Unit} Unit
 */

/** @type {(round: Round, death: import("./round.js").GameEvent) => Unit | undefined} A unit is never named as its own killer. */
export const killerOf = (round, { id, by }) => (by === id ? undefined : round.units[by]);

/** @type {(death: import("./round.js").GameEvent) => string} */
export const causeOf = ({ what, text, cause }) => [term(what), text && say(cause)].filter(Boolean).join(": ");

/**
 * Tells of a unit's death: when, by whom, of what, and who dealt how much before it.
 * @param {import("./playback.js").Playback} playback
 * @param {import("./games.js").Drawing} drawing
 * @param {Unit} unit
 */
export function deathReport(playback, drawing, unit) {
  const { round } = playback, { deathTick } = unit;
  const when = h("button", { class: "link", onclick: () => playback.pauseAt(deathTick) }, t("Fell at {time} s", { time: seconds(deathTick) }));
  const death = round.events.findLast(({ kind, id }) => kind === "death" && id === unit.id);
  if (!round.head.hasEvents || !death) return [h("p", {}, when), h("p", "quiet", t("The killer and the cause are in the events file, and this log has none."))];

  const killer = killerOf(round, death), ownDoing = drawing.ownDoing?.(death);
  const lastWorld = round.frame(deathTick - 1);
  const [own, theirs] = [unit, killer].map((wanted) => lastWorld.figures.find((figure) => figure.unit === wanted));
  const wasUnseen = drawing.hasEyes && own && theirs && drawing.sees?.(lastWorld, own, theirs) === "no";
  return [
    h("p", "when", when, drawing.sees && h("button", { class: "link", onclick: () => playback.showLastView() }, t("Its last view"))),
    h("p", "killer", killer ? rich("Killed by {killer}", { killer: unitBadge(round, killer) }) : ownDoing && h("span", "own-doing", ownDoing),
      h("span", "quiet", causeOf(death))),
    wasUnseen && h("p", "quiet", t("It could not see its killer.")),
    h("ol", { "aria-label": t("Damage taken") }, damageTo(round, unit).map(({ by, amount, causes }) =>
      h("li", {}, round.units[by] && unitBadge(round, round.units[by]), h("span", "quiet", [...causes].map(term).join(", ")), h("b", {}, amount.toFixed(1))))),
  ];
}

/**
 * Sums the hits on a unit by who dealt them, the most first.
 * @param {Round} round
 * @param {Unit} unit
 */
function damageTo(round, unit) {
  /** @type {Map<number, {by: number, amount: number, causes: Set<string>}>} */
  const sources = new Map();
  for (const { kind, id, by, what, amount } of round.events) {
    if (kind !== "hit" || id !== unit.id || amount <= 0) continue;
    const source = sources.get(by) ?? { by, amount: 0, causes: new Set() };
    source.amount += amount;
    source.causes.add(what);
    sources.set(by, source);
  }
  return [...sources.values()].sort((a, b) => b.amount - a.amount);
}
