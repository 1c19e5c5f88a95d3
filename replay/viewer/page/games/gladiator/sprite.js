// A gladiator from a sprite sheet in the LPC layout.
import { clamp, TURN } from "../../paint.js";

/** The first row and the frames of each movement on an LPC sheet. Its rows face up, left, down and right. */
const lpc = { cast: [0, 7], cheer: [0, 7], none: [8, 9], swing: [12, 6], shoot: [16, 13], fall: [20, 6] };

/** @type {(ctx: CanvasRenderingContext2D, sheet: ImageBitmap, pose: import("./figures.js").Pose) => void} Draws it 100 tall, with its feet at (0, 0). */
export function drawSprite(ctx, sheet, { heading, stride, deed, progress, struck, fallen }) {
  const cell = 64;
  const facing = [0, 3, 2, 1][Math.round(heading / 90) % 4];
  const [firstRow, frames] = fallen ? lpc.fall : lpc[deed];
  const walking = stride > 0 ? 1 + Math.floor(stride * 8) : 0;
  let row = firstRow + (fallen ? 0 : facing);
  let column = fallen || deed !== "none" ? Math.floor(clamp(fallen || progress, 0, 0.999) * frames) : walking;
  // A short sheet is taken for the walk alone, and has no fall of its own.
  if (sheet.height < (lpc.fall[0] + 1) * cell) {
    [row, column] = [facing, walking];
    ctx.translate(45 * fallen, 0);
    ctx.rotate((-TURN / 4) * fallen);
  }
  const [columns, rows] = [sheet.width, sheet.height].map((length) => Math.max(Math.floor(length / cell), 1));
  ctx.imageSmoothingEnabled = false;
  if (struck) ctx.globalAlpha *= 0.6;
  ctx.drawImage(sheet, (column % columns) * cell, (row % rows) * cell, cell, cell, -64, -122, 128, 128);
}
