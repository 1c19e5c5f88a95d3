// A bot to start from, in AssemblyScript. docs/grid-api.md lists all that it can do.
import * as grid from "./gladcode";

/** A scan of radius 1, which has three rows of three. */
const cells = new Uint8Array(9);
/** Where the neighbours are in it: north, east, south and west. */
const neighbours = [1, 5, 7, 3];
let heading = grid.NORTH;

function toward(direction: i32): i32 {
  return cells[neighbours[direction - grid.NORTH]];
}

/** Runs once, before the match. */
export function setup(): void {}

/** Runs again and again. An action, such as move, returns on your next turn. */
export function loop(): void {
  grid.scan(1, cells);
  for (let direction = grid.NORTH; direction <= grid.WEST; direction++) {
    if (toward(direction) == grid.CELL_BOT && grid.getTurn() > 1) {
      grid.shoot(direction);
      return;
    }
    if (toward(direction) == grid.CELL_POD) heading = direction;
  }
  for (let tries = 0; tries < 4 && toward(heading) == grid.CELL_WALL; tries++) heading = (heading % 4) + 1;
  grid.move(heading);
}
