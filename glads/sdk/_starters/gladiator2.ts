// A gladiator for gladCode 2.x to start from, in AssemblyScript. docs/gladcode2-api.md lists all that it can do.
import * as glad from "./gladcode";

/**
 * Runs once. The attributes must cost exactly 50: the first six points of each
 * cost 1, the next six cost 2, and so on.
 */
export function setup(): void {
  glad.setSTR(18);
  glad.setAGI(8);
  glad.setINT(4);
}

/** Runs again and again. An action, such as moveTo, returns when it is done. */
export function loop(): void {
  glad.upgradeSTR(5);
  if (glad.getCloseEnemy()) {
    if (glad.getDistToTarget() > 1.5) glad.moveToTarget();
    else if (glad.turnToTarget()) glad.attackMelee();
  } else if (glad.getDist(12.5, 12.5) > 1) {
    glad.moveTo(12.5, 12.5);
  } else {
    glad.turnRight(50);
  }
}
