/**
 * @typedef {object} Route What the address says after its "#". Ids come from files' names, so a later run changes none.
 * @property {string} [cup] The id of a tournament.
 * @property {string} [round] The id of the round to play: the tournament's, a single one, or a room.
 * @property {string} [t] The time in seconds on which to open it, paused.
 * @property {string} [unit] The id of the unit to inspect.
 * @property {string} [fog] Present to see only what that unit sees.
 * @property {string} [follow] Present for the camera to follow that unit.
 * @property {string} [show] Present in the show: empty for its title, a round's id to announce it, or "end".
 * @property {string} [card] With a round's id, "stage" for the stage that it begins, "result" for the heat that it ends,
 *   or "break" for the end of an unfinished tournament's show.
 * @property {string} [list] Present for the list of all tournaments, rounds or rooms.
 */

/** @returns {Route} */
export const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {Route} route It stays within the present tournament, unless it has a `cup` of its own or is the list. */
export const addressOf = (route) =>
  "#" + Object.entries({ cup: route.list === undefined ? currentRoute().cup : undefined, ...route })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : key))
    .join("&");

/**
 * Moves on without a new entry in the browser's history.
 * @param {Route} route
 */
export const moveTo = (route) => location.replace(addressOf(route));

/**
 * Changes the address, and nothing else.
 * @param {Route} route
 */
export const noteRoute = (route) => history.replaceState(null, "", addressOf(route));
