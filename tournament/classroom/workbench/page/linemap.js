// A round's line numbers are those of the text that played, and the student goes on typing.

/** The longest edit, as the product of its old and new lines, in which moved lines are looked for. */
const MOST_COMPARISONS = 1_000_000;

/**
 * Returns, for each line of `now`, the number (from 1) of the same line in `then`, or 0 for a new or changed line.
 * @param {string[]} then
 * @param {string[]} now
 */
export function formerLines(then, now) {
  const former = now.map(() => 0);
  let head = 0, tail = 0;
  const shorter = Math.min(then.length, now.length);
  for (; head < shorter && then[head] === now[head]; head++) former[head] = head + 1;
  for (; head + tail < shorter && then.at(-1 - tail) === now.at(-1 - tail); tail++) former[now.length - 1 - tail] = then.length - tail;

  const [old, fresh] = [then.slice(head, then.length - tail), now.slice(head, now.length - tail)];
  if (old.length * fresh.length > MOST_COMPARISONS) return former;
  // common[i][j] is the length of the longest run of lines, in order, that old[i:] and fresh[j:] share.
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(fresh.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      common[i][j] = old[i] === fresh[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  for (let i = 0, j = 0; i < old.length && j < fresh.length;) {
    if (old[i] === fresh[j]) former[head + j++] = head + ++i;
    else if (common[i + 1][j] >= common[i][j + 1]) i++;
    else j++;
  }
  return former;
}
