// Shortens names so that they stay distinct: what sets a name apart from the others is never left out.
import { countUpTo } from "./track.js";

/** @typedef {{kept: string, rest: string}} Piece Its kept letters always show, and as much of the rest as fits. */

/** So few letters take no more room than the "…" for them. */
const TOO_FEW_TO_CUT = 2;

/** A set of names that may be shown side by side. */
export class Names {
  /** @type {string[]} Sorted, so that those which begin alike are neighbours. */
  #names = [];
  /** @type {Map<string, Piece[]>} */
  #pieces = new Map();

  /** @param {string[]} names */
  add(names) {
    const all = new Set([...this.#names, ...names]);
    if (all.size === this.#names.length) return;
    this.#names = [...all].sort();
    this.#pieces.clear();
  }

  /**
   * Splits a name before each place at which it parts from another.
   * @param {string} name
   */
  pieces(name) {
    const pieces = this.#pieces.get(name) ?? split([...name], this.#forks(name));
    this.#pieces.set(name, pieces);
    return pieces;
  }

  /**
   * Returns a name in at most so many letters, or in as few more as it takes to tell it apart.
   * @param {string} name
   * @param {number} most
   */
  short(name, most) {
    if (name.length <= most) return name;
    const pieces = this.pieces(name);
    const within = (/** @type {number} */ room) => pieces.map(({ kept, rest }) => {
      const letters = [...rest];
      return kept + (letters.length > room + 1 ? `${letters.slice(0, room).join("").trimEnd()}…` : rest);
    }).join("");
    let room = most;
    while (room > 0 && [...within(room)].length > most) room--;
    return within(room);
  }

  /**
   * Returns, in order, the indexes of the letters at which other names first differ from this one.
   * @param {string} name
   */
  #forks(name) {
    const names = this.#names, letters = [...name], forks = new Set();
    const after = countUpTo(names.length, (i) => Number(names[i] > name), 0);
    for (const [from, step] of [[after - 1, -1], [after, 1]]) {
      for (let i = from; names[i] !== undefined && names[i][0] === name[0]; i += step) {
        const other = [...names[i]];
        forks.add(letters.findIndex((letter, at) => letter !== other[at]));
      }
    }
    return [...forks].filter((fork) => fork > 0).sort((a, b) => a - b);
  }
}

/**
 * @param {string[]} letters
 * @param {number[]} forks
 * @returns {Piece[]}
 */
function split(letters, forks) {
  const firstKept = 3, wordReach = 6;
  const spans = [{ from: 0, to: firstKept }];
  for (const fork of forks) {
    const wordStart = letters.lastIndexOf(" ", fork - 1) + 1, from = fork - wordStart <= wordReach ? wordStart : fork;
    // The last difference is the one that people read, so its word is finished.
    let to = fork + 1;
    while (to < Math.min(letters.length, fork + wordReach) && (fork === forks.at(-1) ? letters[to] !== " " || to === fork + 1 : /\d/.test(letters[to]))) to++;
    const last = spans[spans.length - 1];
    if (from - last.to <= TOO_FEW_TO_CUT) last.to = Math.max(last.to, to);
    else spans.push({ from, to });
  }
  return spans.map(({ from, to }, i) => {
    const end = spans[i + 1]?.from ?? letters.length, cut = end - to <= TOO_FEW_TO_CUT ? end : to;
    return { kept: letters.slice(from, cut).join(""), rest: letters.slice(cut, end).join("") };
  });
}

/** Every name that the page has met. */
export const pageNames = new Names();

/** @type {(text: string) => string} Drops case and accents. */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {(name: string, typed: string) => boolean} Whether a search finds a name, as "joao" does "João". */
export const isFound = (name, typed) => typed === "" || plain(name).includes(plain(typed).trim());
