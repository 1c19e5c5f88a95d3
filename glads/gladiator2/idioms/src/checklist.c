// Goes down a list of separate ifs, any of which may act.
#include "gladcode2.h"

void setup() {
    setSTR(12);
    setAGI(12);
    setINT(10);
}

void loop() {
    upgradeSTR(5);
    if (getHit() && !isTargetVisible()) turnToLastHit();
    if (getCloseEnemy() && getDistToTarget() < 2) attackMelee();
    if (isTargetVisible() && getDistToTarget() >= 2) moveToTarget();
    if (getHp() < 100 && getAp() > 50 && getBlockTimeLeft() == 0) block();
    if (!isSafeHere()) moveTo(12.5, 12.5);
    if (!howManyEnemies()) turnRight(30);
}
