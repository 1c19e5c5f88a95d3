// The still picture: sand, walls, stands and crowd. Lengths are in paces.
import { shade } from "../../colours.js";
import { clipTo, disc, fillBox, glow, INK, inscribe, line, noise, polygon, ring, TURN } from "../../paint.js";

export const SIDE = 25;
const MIDDLE = SIDE / 2;
/** The sand reaches a little past where anyone can stand. */
const LOW = -0.6, HIGH = SIDE + 0.6;
const WALL_HEIGHT = 2, WALL_WIDTH = 0.55;
const STONE = "#6b5a4c";

export const SAND = { left: LOW, top: LOW, right: HIGH, bottom: HIGH };
export const bounds = { left: LOW - 1, top: LOW - WALL_HEIGHT - 1.1, right: HIGH + 1, bottom: HIGH + 0.8 };

/** @type {[number, number][]} Where the flames stand. */
export const torches = [2.2, 9.6, 15.4, 22.8].map((x) => [x, LOW - 1.25]);

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../../games.js").Box} area
 * @param {import("../../round.js").Unit[]} units Their colours fly on the wall and dress the crowd.
 */
export function paintArena(ctx, area, units) {
  paintStands(ctx, area, units.map((unit) => unit.colour));
  paintSand(ctx);
  paintWreath(ctx);
  paintWalls(ctx);
  paintBanners(ctx, units);

  const dusk = ctx.createRadialGradient(MIDDLE, MIDDLE - 1, 9, MIDDLE, MIDDLE - 1, 25);
  dusk.addColorStop(0, "#120d0b00");
  dusk.addColorStop(0.45, "#120d0b55");
  dusk.addColorStop(1, "#120d0bf0");
  fillBox(ctx, dusk, area);
  ctx.globalAlpha = 0.4;
  for (const [x, y] of torches) {
    glow(ctx, "#ffb454", x, y, 3);
    polygon(ctx, INK, x - 0.22, y, x + 0.22, y, x, y + 0.8);
  }
  ctx.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../../games.js").Box} area
 * @param {string[]} colours
 */
function paintStands(ctx, area, colours) {
  const step = 1.05, tiers = 12;
  const top = LOW - WALL_HEIGHT;
  ctx.lineJoin = "miter";
  for (let tier = 0; tier < tiers; tier++) {
    const out = WALL_WIDTH + (tier + 0.5) * step;
    Object.assign(ctx, { strokeStyle: shade(STONE, tier % 2 ? -0.42 : -0.5), lineWidth: step - 0.1 });
    ctx.strokeRect(LOW - out, top - out, HIGH - LOW + 2 * out, HIGH - top + 2 * out);
  }
  ctx.lineJoin = "round";

  const skins = ["#d9a97e", "#b9835a", "#8a5a3a", "#e6c19b"], tunics = ["#a59a88", "#7d6f60", "#8e4a3a", "#5a6470"];
  const firstRow = Math.floor((Math.max(area.top, top - 13) - top) / 0.7), firstSeat = Math.floor(Math.max(area.left, -14) / step) - 1;
  for (let row = firstRow; top + row * 0.7 < Math.min(area.bottom + 1, HIGH + 13); row++) {
    for (let seat = firstSeat; seat * step < Math.min(area.right + 1, SIDE + 14); seat++) {
      const key = (row * 211 + seat) * 8;
      const x = seat * step + 0.42 + (noise(key) - 0.5) * 0.3, y = top + row * 0.7 + (noise(key + 1) - 0.5) * 0.2;
      const inside = x > LOW - 0.9 && x < HIGH + 0.9 && y > top - 0.75 && y < HIGH + 1.1;
      const aisle = Math.abs(y - MIDDLE) < 0.8 || Math.abs(x - MIDDLE) < 0.7;
      if (inside || aisle || noise(key + 2) < 0.16) continue;
      const pick = (/** @type {string[]} */ list, /** @type {number} */ salt) => list[Math.floor(noise(key + salt) * list.length)];
      const dim = -0.25 - 0.25 * noise(key + 3), skin = shade(pick(skins, 4), dim);
      if (noise(key + 7) < 0.14) line(ctx, skin, 0.11, x - 0.34, y - 0.52, x - 0.2, y - 0.1, x + 0.2, y - 0.1, x + 0.34, y - 0.52);
      disc(ctx, shade(pick(noise(key + 5) < 0.4 ? colours : tunics, 6), dim - 0.12), x, y, 0.29, 0.27);
      disc(ctx, skin, x, y - 0.33, 0.17);
    }
  }
}

/** @param {CanvasRenderingContext2D} ctx */
function paintSand(ctx) {
  const width = HIGH - LOW;
  const light = ctx.createRadialGradient(MIDDLE, MIDDLE - 2, 1, MIDDLE, MIDDLE, 19);
  light.addColorStop(0, "#a9855a");
  light.addColorStop(1, "#86623f");
  ctx.save();
  fillBox(ctx, light, SAND);
  clipTo(ctx, LOW, LOW, width, width);
  /** @type {(count: number, salt: number, paint: (x: number, y: number, size: number, i: number) => void) => void} */
  const scatter = (count, salt, paint) => {
    for (let i = 0; i < count; i++) paint(LOW + width * noise(salt + 3 * i), LOW + width * noise(salt + 3 * i + 1), noise(salt + 3 * i + 2), i);
  };
  scatter(40, 1e5, (x, y, size, i) => disc(ctx, i % 2 ? "#ffe6b405" : "#3a200e06", x, y, 1 + 2.5 * size, 0.5 + 1.2 * size));
  scatter(1500, 2e5, (x, y, size, i) => {
    ctx.fillStyle = i % 2 ? "#ffe9c01c" : "#3a200e24";
    ctx.fillRect(x, y, 0.04 + 0.07 * size, 0.04);
  });
  scatter(36, 3e5, (x, y, size) => line(ctx, "#3a200e1c", 0.05, x, y, x + 0.3 + size * 0.4, y - 0.06, x + 0.7 + size, y + 0.03));
  scatter(26, 4e5, (x, y, size) => {
    disc(ctx, "#3a200e40", x + 0.03, y + 0.05, 0.07 + 0.07 * size, 0.05 + 0.03 * size);
    disc(ctx, "#b8a07e", x, y, 0.06 + 0.07 * size, 0.04 + 0.04 * size);
  });
  for (const depth of [0.25, 0.55, 0.9]) polygon(ctx, "#1b110c1a", LOW, LOW, HIGH, LOW, HIGH, LOW + depth, LOW + depth / 2, LOW + depth, LOW + depth / 2, HIGH, LOW, HIGH);
  ctx.restore();
}

/** @param {CanvasRenderingContext2D} ctx */
function paintWreath(ctx) {
  const chalk = "#ffeccb22";
  ring(ctx, chalk, 0.1, MIDDLE, MIDDLE, 10);
  ring(ctx, chalk, 0.16, MIDDLE, MIDDLE, 4.3);
  ring(ctx, chalk, 0.05, MIDDLE, MIDDLE, 4);
  for (const side of [-1, 1]) {
    for (let leaf = 0; leaf < 20; leaf++) {
      const angle = TURN / 4 + side * (0.16 + Math.floor(leaf / 2) * 0.275), out = leaf % 2 ? 1 : -1, radius = 3 + out * 0.24;
      ctx.beginPath();
      ctx.ellipse(MIDDLE + radius * Math.cos(angle), MIDDLE + radius * Math.sin(angle), 0.16, 0.45, angle - side * out * 0.55, 0, TURN);
      ctx.fillStyle = chalk;
      ctx.fill();
    }
  }
  const star = Array.from({ length: 16 }, (_, i) => [Math.sin, Math.cos].map((axis) => MIDDLE + axis((i * TURN) / 16) * [1.7, 0.4, 1, 0.4][i % 4]));
  polygon(ctx, chalk, ...star.flat());
}

/** @param {CanvasRenderingContext2D} ctx */
function paintWalls(ctx) {
  const top = LOW - WALL_HEIGHT, course = WALL_HEIGHT / 4;
  /** @type {(x: number, y: number, width: number, height: number, light: number) => void} */
  const stone = (x, y, width, height, light) => {
    Object.assign(ctx, { fillStyle: shade(STONE, light + 0.12 * noise(Math.round(x * 97 + y * 7919))), strokeStyle: "#2a1e17", lineWidth: 0.05 });
    ctx.fillRect(x, y, width, height);
    ctx.strokeRect(x, y, width, height);
  };
  const blocks = 20, length = (HIGH - LOW) / blocks;
  for (let row = 0; row < 4; row++) {
    for (let block = -(row % 2) / 2; block < blocks; block++) {
      const left = Math.max(block, 0);
      stone(LOW + left * length, top + row * course, (Math.min(block + 1, blocks) - left) * length, course, -0.1 - 0.05 * row);
    }
  }
  const sideLength = (HIGH - top) / blocks;
  for (let block = 0; block < blocks; block++) {
    for (const y of [top - WALL_WIDTH, HIGH]) stone(LOW + block * length, y, length, WALL_WIDTH, 0.14);
    for (const x of [LOW - WALL_WIDTH, HIGH]) stone(x, top + block * sideLength, WALL_WIDTH, sideLength, 0.14);
  }
  for (const x of [LOW - 0.8, HIGH - 0.2]) for (const y of [top - 0.8, HIGH - 0.2]) stone(x, y, 1, 1, 0.22);

  const gate = new Path2D(`M${MIDDLE - 1.2} ${LOW}v-.8a1.2 1 0 0 1 2.4 0v.8`);
  Object.assign(ctx, { fillStyle: "#0d0806", strokeStyle: shade(STONE, 0.25), lineWidth: 0.26, lineCap: "butt" });
  ctx.fill(gate);
  ctx.stroke(gate);
  ctx.save();
  ctx.clip(gate);
  for (let x = -1; x <= 1; x += 0.4) line(ctx, "#574b42", 0.07, MIDDLE + x, top, MIDDLE + x, LOW);
  for (const y of [0.4, 1]) line(ctx, "#574b42", 0.07, MIDDLE - 2, LOW - y, MIDDLE + 2, LOW - y);
  ctx.restore();
  ctx.lineCap = "round";
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../../round.js").Unit[]} units
 */
function paintBanners(ctx, units) {
  const top = LOW - WALL_HEIGHT;
  [4.1, 5.9, 7.7, 17.3, 19.1, 20.9].forEach((x, i) => {
    const { colour, emblem } = units[i % units.length];
    polygon(ctx, "#00000044", x - 0.4, top, x + 0.6, top, x + 0.6, top + 1.85, x + 0.1, top + 1.55, x - 0.4, top + 1.85);
    polygon(ctx, shade(colour, -0.2), x - 0.5, top, x + 0.5, top, x + 0.5, top + 1.75, x, top + 1.45, x - 0.5, top + 1.75);
    line(ctx, "#d9b25c", 0.1, x - 0.62, top + 0.02, x + 0.62, top + 0.02);
    inscribe(ctx, shade(colour, -0.7), emblem, x, top + 0.75, 0.66);
  });
}
