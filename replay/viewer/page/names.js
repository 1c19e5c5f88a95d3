// A name is shown whole where there is room. Elsewhere its end is cut, and its master's number tells it from others.

/** A name with at most this many letters is never cut on a plate. */
const MOST_SHORT_LETTERS = 16;

/** @type {(name: string) => boolean} Whether a name is likely to be cut somewhere on the page. */
export const isLong = (name) => [...name].length > MOST_SHORT_LETTERS;

/** @type {(master: number) => string} Masters are numbered from 1: in a tournament by its record, and in a lone round by their seats. */
export const numberOf = (master) => `#${master + 1}`;

/**
 * Returns a name for a canvas: whole if it is short or has at most so many letters, and otherwise cut to as many, with its number.
 * @param {string} name
 * @param {number} master
 * @param {number} most
 */
export function cutName(name, master, most) {
  const letters = [...name], end = `… ${numberOf(master)}`;
  return isLong(name) && letters.length > most ? letters.slice(0, most - end.length).join("").trimEnd() + end : name;
}

/** @type {(text: string) => string} Drops case and accents. */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {(name: string, typed: string) => boolean} Whether a search finds a name, as "joao" does "João". */
export const isFound = (name, typed) => typed === "" || plain(name).includes(plain(typed).trim());
