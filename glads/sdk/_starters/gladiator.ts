// A gladiator to start from, in AssemblyScript. docs/api.md lists all that it can do.
import * as glad from "./gladcode";

const middleX = f32(glad.screenW / 2);
const middleY = f32(glad.screenH / 2);

/** Runs once. Share 15 points between strength, agility and intellect. */
export function setup(): void {
  glad.setSTR(8);
  glad.setAGI(5);
  glad.setINT(2);
}

/** Runs again and again. An action, such as moveTo, returns when it is done. */
export function loop(): void {
  const enemy = glad.getCloseEnemy();
  if (enemy) {
    if (glad.getDist(enemy.x, enemy.y) <= 1) glad.attackMelee(enemy.x, enemy.y);
    else glad.moveTo(enemy.x, enemy.y);
  } else if (glad.getDist(middleX, middleY) > 1) {
    glad.moveTo(middleX, middleY);
  } else {
    glad.turn(50);
  }
}
