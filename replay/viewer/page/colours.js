// Okabe and Ito's palette for colour-blind eyes, a little lighter for a dark
// page. Each colour comes with a shape, so that hue is never the only cue.
const colours = ["#56b4e9", "#ee6a1f", "#f0e442", "#12b886", "#dd8ab8", "#f4f4f4", "#4a74e8", "#e69f00"];
const emblems = ["●", "▲", "■", "◆", "★", "✚", "▼", "◐"];

/** @param {number} index */
export const colourOf = (index) => colours[index % colours.length];

/**
 * The first 64 indexes each have a pair of colour and emblem of their own.
 * @param {number} index
 */
export const emblemOf = (index) => emblems[(index + Math.floor(index / colours.length)) % emblems.length];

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
