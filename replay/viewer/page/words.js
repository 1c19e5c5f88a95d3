// Times and counts, as the page words them.

export const TICKS_PER_SECOND = 10;

/** @param {number} tick */
export const seconds = (tick) => (tick / TICKS_PER_SECOND).toFixed(1);

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
