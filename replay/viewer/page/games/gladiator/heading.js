// A heading is in degrees: 0 is up, and it grows clockwise.
import { radians } from "../../paint.js";

/** @param {number} heading The original's logs go past 360. */
export const normalHeading = (heading) => ((heading % 360) + 360) % 360;

/** @type {(from: number, to: number) => number} The short way round, from -180 to 180. */
export const turnBetween = (from, to) => normalHeading(to - from + 180) - 180;

/** @type {(heading: number) => number[]} Returns the vector of length 1. */
export const along = (heading) => [Math.sin(radians(heading)), -Math.cos(radians(heading))];

/** @type {(heading: number) => number} Returns the angle that a canvas takes for it. */
export const canvasAngle = (heading) => radians(heading - 90);

/** @type {(frame: import("../../round.js").Frame, figure: import("../../round.js").Figure) => number} Turns smoothly between ticks. */
export const headingNow = ({ time, tick }, { row, next }) => normalHeading(row.heading + turnBetween(row.heading, next.heading) * (time - tick));
