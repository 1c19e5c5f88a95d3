// A squad to start from, in AssemblyScript. docs/marines-api.md lists all that it can do.
import * as game from "./gladcode";

/** Runs once, before the battle. */
export function setup(): void {}

/** Runs once a tick. Orders return at once. */
export function loop(): void {
  const target = game.getStatus(game.ENEMY) == game.STATUS_DEAD ? game.ENEMY + 1 : game.ENEMY;
  const lost = game.getAge(target) == f32(game.UNKNOWN) || game.getAge(target) > 5;
  for (let marine = 0; marine < game.SQUAD; marine++) {
    if (lost && game.fireFlare(marine) == game.ORDER_OK) return;
    if (game.getCooldown(marine) == 0) game.shootAt(marine, game.getX(target), game.getY(target));
    else game.runTo(marine, game.getX(target), game.getY(target));
  }
}
