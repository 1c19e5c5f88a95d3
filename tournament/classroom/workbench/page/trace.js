// Which line did what, over a whole round.
//
// A program decides a tick on the world that the tick before left. So the calls of
// tick n go with the picture of tick n - 1, which is the one that they saw.

export class Trace {
  #data;
  #firstShown;

  /**
   * @param {import("./wire.js").Trace} data
   * @param {string} text The source that played.
   * @param {number} firstShown The first tick that has a picture. Setup's calls go with it too.
   */
  constructor(data, text, firstShown) {
    this.#data = data;
    this.#firstShown = firstShown;
    this.lines = text.split("\n");
    /** Whether a call that is missing here never ran. */
    this.complete = data.complete;
    this.pending = data.pending ?? false;
    /** What the server needs, beside the bout, to play the same round with the same build. */
    this.build = { stamp: data.stamp, optimised: data.optimised ?? false };
  }

  /** Returns the tick whose picture a call goes with. @param {number} tick */
  shownAt(tick) {
    return Math.max(tick - 1, this.#firstShown);
  }

  /**
   * Returns the ticks whose calls go with a picture, and the last tick before them that has any.
   * @param {number} shown
   */
  decidedAt(shown) {
    const first = shown <= this.#firstShown ? 0 : shown + 1;
    const earlier = this.#data.sites.flatMap(({ ticks }) => ticks.findLast(([from]) => from < first)?.[1] ?? []);
    return { first, last: shown + 1, since: Math.min(Math.max(0, ...earlier), first - 1) };
  }

  /** Returns the line of the action that is under way in a picture, or 0. @param {number} shown */
  actionLine(shown) {
    return this.#data.actions.findLast(({ ticks: [first, last] }) => first <= shown + 1 && shown + 1 <= last)?.line ?? 0;
  }

  /** Returns, in order, the pictures that go with a line's calls, or with any call. @param {number} [line] */
  ticksOf(line) {
    const ticks = new Set();
    for (const site of this.#data.sites.filter((site) => line === undefined || site.line === line)) {
      for (const [first, last] of site.ticks) for (let tick = first; tick <= last; tick++) ticks.add(this.shownAt(tick));
    }
    return /** @type {number[]} */ ([...ticks]).sort((a, b) => a - b);
  }

  /** Returns the functions that these lines ever called. @param {number[]} lines */
  calledFrom(lines) {
    return this.#data.sites.filter((site) => lines.includes(site.line)).map((site) => site.function);
  }
}
