// What a gladiator sees, as far as the log can tell.
import { radians } from "../../paint.js";
import { turnBetween } from "./heading.js";

/** @typedef {import("../../round.js").Row} Row */

/** The log has one decimal, so a logged place may be this far from the true one, and a logged heading this many degrees. */
export const PLACE_BLUR = Math.hypot(0.05, 0.05);
const HEADING_BLUR = 0.05;

/**
 * Says "yes" or "no" only if it holds for all the places and headings that round to these rows.
 * @param {Row} own
 * @param {Row} other
 * @param {number} range In paces.
 * @param {number} degrees The whole width of the arc.
 * @returns {import("../../games.js").Sight}
 */
export function sight(own, other, range, degrees) {
  const [dx, dy] = [other.x - own.x, other.y - own.y], paces = Math.hypot(dx, dy);
  const degreesAside = Math.abs(turnBetween(own.heading, Math.atan2(dx, -dy) / radians(1)));
  // The doubt is widened a little, for the tolerance of the engine's own comparisons.
  const pacesBlur = 2 * PLACE_BLUR + 0.001, degreesBlur = paces > pacesBlur ? Math.asin(pacesBlur / paces) / radians(1) + HEADING_BLUR : 180;
  if (other.invisibleTime > 0 || paces - pacesBlur > range || degreesAside - degreesBlur > degrees / 2) return "no";
  return paces + pacesBlur <= range && Math.min(degreesAside + degreesBlur, 180) <= degrees / 2 ? "yes" : "maybe";
}
