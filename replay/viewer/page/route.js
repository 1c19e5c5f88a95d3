/**
 * @typedef {object} Route What the address says after its "#".
 * @property {string} [round] The id of the round to play.
 * @property {string} [t] The time in seconds on which to open it, paused.
 * @property {string} [unit] The id of the unit to inspect.
 * @property {string} [fog] Present to see only what that unit sees.
 * @property {string} [show] Present in the show: empty for its title, a round's number to announce it, or "end".
 * @property {string} [list] Present for the list of rounds or rooms.
 */

/** @returns {Route} */
export const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {Route} route */
export const addressOf = (route) =>
  "#" + Object.entries(route)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : key))
    .join("&");

/**
 * Moves on without a new entry in the browser's history.
 * @param {Route} route
 */
export const moveTo = (route) => location.replace(addressOf(route));
