/**
 * Returns how many items of a sorted sequence are at most a value.
 * @param {number} length
 * @param {(index: number) => number} at
 * @param {number} value
 */
export function countUpTo(length, at, value) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(middle) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The rows of one unit, in order of time. */
export class Track {
  /** @type {number[]} */
  ticks = [];
  #values = new Float64Array(0);
  #names;

  /** @param {string[]} names The names of the columns. */
  constructor(names) {
    this.#names = names;
  }

  /**
   * Stores a row. The original's logs repeat times and jumble them; the later line wins.
   * @param {number} tick
   * @param {Float64Array} row
   */
  put(tick, row) {
    const { ticks } = this;
    let index = tick > (ticks.at(-1) ?? -1) ? ticks.length - 1 : this.indexAt(tick);
    if (ticks[index] !== tick) {
      const used = ticks.length * row.length;
      if (used === this.#values.length) {
        const larger = new Float64Array(2 * used || 64 * row.length);
        larger.set(this.#values);
        this.#values = larger;
      }
      if (++index === ticks.length) {
        ticks.push(tick);
      } else {
        this.#values.copyWithin((index + 1) * row.length, index * row.length, used);
        ticks.splice(index, 0, tick);
      }
    }
    this.#values.set(row, index * row.length);
  }

  /**
   * Returns the index of the last row at or before a tick, or -1.
   * @param {number} tick
   */
  indexAt(tick) {
    const { ticks } = this;
    const unbroken = tick - ticks[0];
    return ticks[unbroken] === tick ? unbroken : countUpTo(ticks.length, (i) => ticks[i], tick) - 1;
  }

  /**
   * @param {number} index
   * @param {string} name
   */
  value(index, name) {
    return this.#values[index * this.#names.length + this.#names.indexOf(name)];
  }

  /**
   * @param {number} index
   * @returns {[number, number]}
   */
  place(index) {
    return [this.value(index, "x"), this.value(index, "y")];
  }

  /**
   * @param {number} index
   * @returns {Record<string, number>}
   */
  row(index) {
    /** @type {Record<string, number>} */
    const row = {};
    this.#names.forEach((name, column) => (row[name] = this.#values[index * this.#names.length + column]));
    return row;
  }
}
