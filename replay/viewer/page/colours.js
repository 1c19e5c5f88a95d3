// Okabe and Ito's palette for colour-blind eyes, a little lighter for a dark
// page. Each colour comes with a shape, so that hue is never the only cue.
const colours = ["#56b4e9", "#ee6a1f", "#f0e442", "#12b886", "#dd8ab8", "#f4f4f4", "#4a74e8", "#e69f00"];
const emblems = ["●", "▲", "■", "◆", "★", "✚", "▼", "◐"];

/** The colours that a marines client may ask a server for. A second client who asks for the same gets a paler shade. */
const asked = { Red: "#ff4d4d", Blue: "#4f86ff", Yellow: "#f5d90a", Green: "#2fbf55", Cyan: "#19d3e0" };
const askedColours = Object.values(asked).flatMap((colour) => [colour, shade(colour, 0.65)]);

/** @param {number} index Negative for one that askedColour returns. */
export const colourOf = (index) => (index < 0 ? askedColours[-index - 1] : colours[index % colours.length]);

/**
 * Returns the index of the colour that a marines side is named after, as "Blue 2" is, if any.
 * @param {string} game
 * @param {{name: string}[]} sides
 * @param {number} at
 */
export function askedColour(game, sides, at) {
  if (game !== "marines") return undefined;
  const wishes = sides.map(({ name }) => Object.keys(asked).indexOf(/^(\w+) \d+$/.exec(name)?.[1] ?? ""));
  return wishes[at] < 0 ? undefined : -1 - 2 * wishes[at] - Number(wishes.indexOf(wishes[at]) < at);
}

/**
 * The first 64 indexes each have a pair of colour and emblem of their own.
 * @param {number} index
 */
export const emblemOf = (index) => emblems[Math.abs(index + Math.trunc(index / colours.length)) % emblems.length];

/**
 * Mixes a "#rrggbb" colour with white, or for a negative share with black.
 * @param {string} colour
 * @param {number} share From -1 to 1.
 */
export function shade(colour, share) {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const mixed = channels.map((value) => Math.round(value + ((share > 0 ? 255 : 0) - value) * Math.abs(share)));
  return "#" + mixed.map((value) => value.toString(16).padStart(2, "0")).join("");
}
