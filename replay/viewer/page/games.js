// The one list of games, and what the module that draws a game provides.
import { gladiator } from "./games/gladiator.js";
import { gladiator2 } from "./games/gladiator2.js";
import { grid } from "./games/grid.js";
import { marines } from "./games/marines.js";
import { t } from "web/language.js";

/** @type {Record<string, (round: import("./round.js").Round) => Drawing>} */
const games = {
  gladiator,
  gladiator2,
  marines,
  grid,
};

/** @param {import("./round.js").Round} round */
export function drawingOf(round) {
  if (!Object.hasOwn(games, round.head.game)) throw new Error(t("This viewer cannot draw the game {game}.", { game: round.head.game }));
  return games[round.head.game](round);
}

/**
 * @typedef {import("./round.js").Figure} Figure
 * @typedef {import("./round.js").Frame} Frame
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box In the game's lengths, with y growing down.
 * @typedef {"yes" | "no" | "maybe"} Sight It is "maybe" where the log's rounding leaves it open.
 *
 * @typedef {object} Drawing How one round looks. It is made once a round. What it draws may depend on
 *   the frame alone, never on earlier calls, so that seeking works; and a live round grows between calls.
 * @property {Box} bounds The field with its margins. The stage fits it into the canvas.
 * @property {number} [closestZoom] If set, the camera may close in this far on the living units' x and y.
 * @property {boolean} [yGrowsUp] Whether units are drawn at -y.
 * @property {(ctx: CanvasRenderingContext2D, area: Box) => void} backdrop Paints what never changes, over
 *   an area that takes in the bounds. The stage keeps the picture, so it may be slow.
 * @property {(scene: Scene) => void} draw Paints one frame over the backdrop.
 * @property {(ctx: CanvasRenderingContext2D, unit: import("./round.js").Unit) => void} portrait Paints a unit for
 *   the roster, from (-1, -1) to (1, 1).
 * @property {(scene: Scene, x: number, y: number) => Figure | undefined} hitTest Finds who is drawn at a point.
 * @property {(frame: Frame, viewer: Figure, other: Figure) => Sight} [sees] Filters the other figures
 *   while "See only what it sees" is on. Without it, the log does not tell what anyone knew.
 * @property {boolean} [hasEyes] Whether a unit knows of others only what `sees` allows, and decides on the
 *   world as the previous tick left it.
 * @property {(figure: Figure, frame: Frame) => Card} card
 * @property {(figure: Figure, frame: Frame) => [label: string, value: string][]} fields Lists a row in words, for the inspector.
 * @property {(event: import("./round.js").GameEvent) => string | undefined} [news] Words an event of the
 *   game's own for the feed, where it follows its unit's name. Deaths are there already.
 * @property {(death: import("./round.js").GameEvent) => string | undefined} [ownDoing] Words a death that a unit
 *   brought on itself, to follow its name.
 *
 * @typedef {object} Card A living unit in the roster.
 * @property {string} caption A few words.
 * @property {{kind: "hp" | "ap" | "xp", value: number, max: number}[]} bars One bar each, always the same kinds.
 *
 * @typedef {object} Scene A frame, and where to paint it. paint.js, pictures.js and games/shared.js have helpers.
 * @property {CanvasRenderingContext2D} ctx Set to the game's lengths, and restored afterwards.
 * @property {Frame} frame
 * @property {Figure[]} figures Those of the frame that may be shown.
 * @property {Figure} [selected] Who is in the inspector.
 * @property {Figure} [viewer] The same, while "See only what it sees" is on. The game paints the fog, and leaves out unseen events.
 * @property {Box} area What the canvas covers.
 * @property {number} pixel The length of one CSS pixel.
 * @property {number} em The length of the page's text size, which grows with the screen.
 * @property {number} zoom 1 when the whole field shows.
 * @property {{unit: import("./round.js").Unit, box: Box, body: Box}[]} plates Where drawPlates has put each name.
 * @property {Map<number, number>} plateShifts What drawPlates remembers while the round plays.
 */
