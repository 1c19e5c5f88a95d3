// Times, as the page words them.

export const TICKS_PER_SECOND = 10;

/** @param {number} tick */
export const seconds = (tick) => (tick / TICKS_PER_SECOND).toFixed(1);
