// Goes to the middle once, and turns there until somebody comes.
#include "gladcode2.h"

int arrived = 0;

void setup() {
    setSTR(9);
    setAGI(7);
    setINT(16);
}

void loop() {
    upgradeINT(5);
    if (getCloseEnemy()) {
        float x = getTargetX(), y = getTargetY();
        if (getDist(x, y) < 2 && getAp() > 60) teleport(25 - x, 25 - y);
        else if (!isBurning() && getAp() > 40) fireball(x, y);
        else if (doYouSeeMe()) stepLeft();
        else attackRanged(x, y);
    } else if (getLastHitTime() < 1) {
        turnToAngle(getLastHitAngle());
    } else if (!arrived || !isSafeHere()) {
        arrived = moveTo(12.5, 12.5);
    } else {
        turnLeft(10);
    }
}
