// The three kinds of gladiator. Each is drawn facing right, 100 tall, with its feet at (0, 0).
import { shade } from "../../colours.js";
import { disc, glow, INK, line, TURN } from "../../paint.js";
import { keptPicture, newCanvas } from "../../pictures.js";
import { drawSprite } from "./sprite.js";

/**
 * @typedef {"warrior" | "rogue" | "mage"} Kind
 *
 * @typedef {object} Pose
 * @property {number} heading In degrees.
 * @property {number} stride How far through a pair of steps, from 0 to 1. It is 0 when standing.
 * @property {"none" | "swing" | "shoot" | "cast" | "cheer"} deed
 * @property {number} progress How far through the deed, from 0 to 1, or down to -1 while it is wound up.
 * @property {boolean} struck
 * @property {number} fallen From 0, alive, to 1, flat on the sand.
 *
 * @typedef {{colour: string, away: boolean, step: number, thrust: number, deed: Pose["deed"]}} Look
 *   The step swings from -1 to 1, and the thrust rises from 0 to 1 and back.
 */

const STEEL = "#d5dbe0", BRONZE = "#e2b04f", SKIN = "#eebd8f", LEATHER = "#5a3a24", WOOD = "#8c5a2b";
const OUTLINE = 4.5;

/** @type {{kind: Kind, attribute: string, attacks: string[]}[]} */
const kinds = [
  { kind: "warrior", attribute: "str", attacks: ["melee", "charge"] },
  { kind: "rogue", attribute: "agi", attacks: ["arrow", "assassinate"] },
  { kind: "mage", attribute: "int", attacks: ["fireball"] },
];

/**
 * Returns the kind to draw a gladiator as, by its highest attribute. Level-ups often make a tie, which
 * goes to the kind whose attacks it uses most, so that it keeps its look from round to round.
 * @param {import("../../round.js").Row} row
 * @param {string[]} attacks The sort of each attack that it makes.
 */
export function kindOf(row, attacks) {
  const uses = (/** @type {string[]} */ sorts) => attacks.filter((what) => sorts.includes(what)).length;
  return kinds.toSorted((a, b) => row[b.attribute] - row[a.attribute] || uses(b.attacks) - uses(a.attacks))[0].kind;
}

/** @type {(ctx: CanvasRenderingContext2D, colour: string, path: string) => void} Fills an outlined shape. */
function part(ctx, colour, path) {
  const shape = new Path2D(path);
  Object.assign(ctx, { fillStyle: colour, strokeStyle: INK, lineWidth: OUTLINE * 1.5 });
  ctx.stroke(shape);
  ctx.fill(shape);
}

/** @type {(ctx: CanvasRenderingContext2D, colour: string, path: string) => void} Fills a shape with no outline. */
function patch(ctx, colour, path) {
  ctx.fillStyle = colour;
  ctx.fill(new Path2D(path));
}

/** @type {(ctx: CanvasRenderingContext2D, colour: string, width: number, path: string) => void} Strokes an outlined line. */
function limb(ctx, colour, width, path) {
  const shape = new Path2D(path);
  Object.assign(ctx, { strokeStyle: INK, lineWidth: width + OUTLINE * 1.4 });
  ctx.stroke(shape);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width });
  ctx.stroke(shape);
}

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** @type {(ctx: CanvasRenderingContext2D, colour: string, apart: number, step: number) => void} */
function legs(ctx, colour, apart, step) {
  for (const side of [-1, 1]) limb(ctx, colour, apart + 1, `M${side * apart} -26L${side * (apart + 9 * step)} ${-4 - 5 * Math.max(side * step, 0)}h4`);
}

/** @type {(ctx: CanvasRenderingContext2D, deed: Pose["deed"], grip: number[], paint: () => void) => void} The grip is x, y and an angle. A winner holds its weapon aloft. */
function inHand(ctx, deed, grip, paint) {
  const [x, y, angle] = deed === "cheer" ? [38, -84, 0.25] : grip;
  if (deed === "cheer") limb(ctx, SKIN, 7, `M18 -54L${x} ${y}`);
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  paint();
  part(ctx, SKIN, circle(0, 0, 4.5));
  ctx.restore();
}

/** @type {Record<Kind, (ctx: CanvasRenderingContext2D, look: Look) => void>} */
const painters = {
  warrior(ctx, { colour, away, step, thrust, deed }) {
    const shield = () => {
      part(ctx, BRONZE, circle(-19, -38, 20));
      disc(ctx, away ? LEATHER : colour, -19, -38, 16);
      if (!away) patch(ctx, shade(colour, -0.25), "M-35 -38a16 16 0 0 0 32 0q-16 12-32 0");
      if (!away) part(ctx, STEEL, circle(-19, -38, 3.5));
    };
    if (away) shield();
    legs(ctx, BRONZE, 9, step);
    part(ctx, colour, "M-22 -58Q0 -68 22 -58L17 -34L21 -20Q0 -13 -21 -20L-17 -34Z");
    patch(ctx, shade(colour, -0.3), "M17 -34L21 -20Q0 -13 -21 -20L-17 -34Z");
    line(ctx, LEATHER, 6, -15, -34, 15, -34);
    part(ctx, STEEL, "M12 -60q16 -6 17 11q-12 3 -17 -11");
    part(ctx, colour, "M-27 -66Q-34 -102 0 -106Q16 -106 22 -96L10 -84Q-12 -90 -15 -68Z");
    for (const x of [-16, -4, 8]) line(ctx, shade(colour, -0.3), 2, x * 0.6, -88, x * 1.1, -101 - x / 3);
    part(ctx, STEEL, "M-15 -60Q-21 -91 2 -90Q21 -89 20 -70L20 -56L8 -54Z");
    patch(ctx, shade(STEEL, -0.25), "M-15 -60Q-20 -82 -8 -88Q-11 -72 -3 -57Z");
    if (!away) patch(ctx, INK, "M0 -76H21V-69H15V-55H9V-69H2Z");
    inHand(ctx, deed, [27 + 8 * thrust, -40 - 4 * thrust, 0.3 + 1.6 * thrust + 0.1 * step], () => {
      part(ctx, "#f3f6f8", "M-4.5 -7V-38L0 -47L4.5 -38V-7Z");
      limb(ctx, BRONZE, 3.5, "M-8 -7H8");
    });
    if (!away) shield();
  },

  rogue(ctx, { colour, away, step, thrust, deed }) {
    const cape = () => part(ctx, shade(colour, away ? -0.1 : -0.25), `M9 -60L-10 -62Q-22 -46 ${-36 - 4 * step} -20L-22 -23L-17 -13L-6 -21L9 -20Z`);
    if (!away) cape();
    legs(ctx, "#40342f", 6, step * 1.3);
    part(ctx, LEATHER, "M-11 -58H13L11 -25H-10Z");
    line(ctx, colour, 6, 9, -54, -7, -30);
    if (away) cape();
    limb(ctx, "#efe6d4", 3, "M-13 -58l-9 -13M-17 -55l-10 -9");
    part(ctx, colour, "M-15 -54Q-20 -70 -15 -80L-28 -93Q-4 -98 8 -90Q22 -82 21 -68L16 -53Q0 -47 -15 -54Z");
    patch(ctx, shade(colour, -0.22), "M-15 -54Q-20 -70 -15 -80L-28 -93Q-8 -86 -8 -74Q-8 -58 4 -51Q-6 -50 -15 -54Z");
    if (!away) {
      patch(ctx, INK, "M-1 -70Q4 -83 13 -81Q21 -74 19 -65Q12 -54 3 -59Z");
      patch(ctx, "#fff7d6", "M3 -72l7 2.5l-6 2.5zM19 -72l-6 2.5l5 2.5z");
    }
    if (deed === "swing") {
      inHand(ctx, deed, [20 + 16 * thrust, -42, 1.4], () => part(ctx, STEEL, "M-3 -5L0 -28L3 -5Z"));
      return;
    }
    inHand(ctx, deed, [30 + 7 * thrust, -42 - 6 * thrust, 0.2 - 0.25 * thrust], () => {
      line(ctx, "#f6ecd6", 1.6, -13, -31, -13 - 9 * thrust, 0, -13, 31);
      limb(ctx, "#d59a4c", 4, "M-15 -35Q-13 -27 -6 -21Q4 -11 0 0Q4 11 -6 21Q-13 27 -15 35");
    });
  },

  mage(ctx, { colour, away, step, thrust, deed }) {
    part(ctx, colour, `M-11 -58H13Q17 -28 ${25 + 3 * step} -3Q0 4 ${-25 + 3 * step} -3Q-16 -28 -11 -58Z`);
    patch(ctx, shade(colour, -0.25), `M-11 -58Q-16 -28 ${-25 + 3 * step} -3Q-16 0 -7 0Q-8 -30 -3 -58Z`);
    line(ctx, BRONZE, 3.5, -21 + 3 * step, -7, 0, -4, 21 + 3 * step, -7);
    part(ctx, away ? "#f1ede6" : SKIN, circle(2, -64, 13));
    if (!away) {
      part(ctx, "#f6f3ee", "M-7 -60Q5 -55 16 -60Q16 -42 7 -31Q-5 -42 -7 -60Z");
      for (const x of [4, 12]) disc(ctx, INK, x, -65, 2, 2.6);
    }
    part(ctx, colour, "M-28 -72Q-20 -78 -14 -79Q-9 -98 -20 -113Q6 -110 16 -80Q24 -79 30 -74Q2 -66 -28 -72Z");
    patch(ctx, BRONZE, "M-14 -78L-13 -85Q2 -82 14 -86L16 -79Q2 -75 -14 -78Z");
    inHand(ctx, deed, [30 + 5 * thrust, -38 - 8 * thrust, 0.08 + 0.6 * thrust], () => {
      limb(ctx, WOOD, 4, "M0 34V-42");
      glow(ctx, "#ffb454", 0, -50, 17 + 9 * thrust);
      part(ctx, "#ffc866", circle(0, -50, 6.5));
      disc(ctx, "#fffbe8", -1, -51, 3.5);
    });
  },
};

/** The box round every pose. */
const LEFT = -50, TOP = -152, WIDTH = 150, HEIGHT = 162;

/**
 * @param {Kind} kind
 * @param {Look} look
 * @param {string} wash A colour to lay over it, or "".
 * @param {number} scale Device pixels for each of the figure's own units.
 */
function pictureOf(kind, look, wash, scale) {
  return keptPicture([kind, ...Object.values(look), wash, scale].join(), () => {
    const ctx = newCanvas(WIDTH * scale, HEIGHT * scale);
    ctx.scale(ctx.canvas.width / WIDTH, ctx.canvas.height / HEIGHT);
    ctx.translate(-LEFT, -TOP);
    painters[kind](ctx, look);
    if (wash) {
      Object.assign(ctx, { globalCompositeOperation: "source-atop", fillStyle: wash });
      ctx.fillRect(LEFT, TOP, WIDTH, HEIGHT);
    }
    return ctx.canvas;
  });
}

/**
 * Draws a gladiator with its feet at a point: from its sprite sheet, or else as its kind.
 * @param {CanvasRenderingContext2D} ctx
 * @param {{kind: Kind, colour: string, sheet?: ImageBitmap}} who
 * @param {Pose} pose
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
export function drawFigure(ctx, { kind, colour, sheet }, pose, x, y, height) {
  ctx.save();
  const devicePixels = ctx.getTransform().a * height;
  ctx.translate(x, y);
  ctx.scale(height / 100, height / 100);
  if (pose.deed === "cheer") ctx.translate(0, -14 * Math.sin((pose.progress * TURN) / 2));
  if (sheet) {
    drawSprite(ctx, sheet, pose);
  } else {
    const { heading, stride, deed, progress, struck, fallen } = pose;
    const step = Math.sin(stride * TURN), thrust = deed === "none" || deed === "cheer" ? 0 : progress < 0 ? 0.5 * progress : Math.min(progress * 4, (1 - progress) / 0.75);
    const look = { colour, away: !fallen && (heading < 50 || heading > 310), step: Math.round(step * 2) / 2, thrust: Math.round(thrust * 4) / 4, deed };
    if (heading > 180) ctx.scale(-1, 1);
    ctx.translate(45 * fallen + 8 * thrust, -3 * Math.abs(step));
    if (fallen) ctx.rotate((-TURN / 4) * fallen);
    // Sizes go in steps, so that a camera that zooms has few pictures to paint.
    const scale = 1.25 ** Math.ceil(Math.log(devicePixels / 100) / Math.log(1.25));
    ctx.drawImage(pictureOf(kind, look, struck ? "#ffffffb0" : fallen ? "#54402e99" : "", scale), LEFT, TOP, WIDTH, HEIGHT);
  }
  ctx.restore();
}
