// Finds each name plate a place near its owner where it covers no other plate and no body.

/**
 * @typedef {import("./games.js").Box} Box
 * @typedef {{id: number, x: number, y: number, width: number, height: number}} Wish Where the middle of a plate's foot would best be.
 */

/** The ways to shift a plate from its wished place, in em, the best first. Up is better than down, where its owner's body is. */
const shifts = Array.from({ length: 19 * 45 }, (_, i) => {
  const [dx, dy] = [((i % 19) - 9) * 2, Math.floor(i / 19) - 22];
  return { dx, dy, cost: Math.hypot(0.8 * dx, dy > 0 ? 1.3 * dy : dy) };
}).sort((a, b) => a.cost - b.cost);

/** @type {(a: Box, b: Box, gap?: number) => boolean} */
export const overlap = (a, b, gap = 0) => a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom + gap && b.top < a.bottom + gap;

/**
 * Places plates in turn. One that finds no room gets no box.
 * @param {Wish[]} wishes
 * @param {{area: Box, bodies: Box[], em: number}} field
 * @param {Map<number, number>} held Each plate's shift in the frame before, which this updates. A plate
 *   leaves it only when it must, or for a much better one, so that plates do not flicker.
 * @returns {(Box | undefined)[]}
 */
export function layOut(wishes, { area, bodies, em }, held) {
  const taken = [...bodies];
  return wishes.map(({ id, x, y, width, height }) => {
    /** @type {(shift: number) => Box} */
    const boxAt = (shift) => {
      const left = Math.max(Math.min(x + shifts[shift].dx * em - width / 2, area.right - width), area.left);
      const top = Math.max(Math.min(y + shifts[shift].dy * em - height, area.bottom - height), area.top);
      return { left, top, right: left + width, bottom: top + height };
    };
    /** @type {(shift: number, gap: number) => boolean} */
    const isFree = (shift, gap) => {
      const box = boxAt(shift);
      return !taken.some((other) => overlap(box, other, gap));
    };
    const before = held.get(id);
    let found = -1;
    if (before !== undefined) {
      for (let i = 0; found < 0 && shifts[i].cost < shifts[before].cost / 2; i++) if (isFree(i, 0.2 * em)) found = i;
      if (found < 0 && isFree(before, 0)) found = before;
    }
    if (found < 0) found = shifts.findIndex((_, i) => isFree(i, 0));
    if (found < 0) return undefined;
    held.set(id, found);
    const box = boxAt(found);
    taken.push(box);
    return box;
  });
}
