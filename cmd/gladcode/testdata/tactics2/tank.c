// Keeps its block up, and runs at whoever it sees. It beats every rung and sample.
#include "gladcode2.h"

void setup() {
    setSTR(15);
    setAGI(12);
    setINT(5);
}

void loop() {
    upgradeSTR(5);
    if (getCloseEnemy()) {
        if (getAp() >= 50 && getBlockTimeLeft() <= 0)
            block();
        else if (getDistToTarget() <= 2)
            attackMelee();
        else if (getAp() < 30)
            moveToTarget();
        else
            charge();
    } else if (getLastHitTime() < 2) {
        if (turnToLastHit())
            stepForward();
    } else if (getDist(12.5, 12.5) <= 2) {
        turnRight(90);
    } else {
        moveTo(12.5, 12.5);
    }
}
