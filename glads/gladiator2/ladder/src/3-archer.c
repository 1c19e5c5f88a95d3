// Rung 3, Archer: attackRanged turns for you, and shoots once you face the point.
// Hits earn levels, whose points do nothing until you spend them.
#include "gladcode2.h"

void setup(void) {
    setName("Archer");
    setSTR(10);
    setAGI(12);
    setINT(12);
}

void loop(void) {
    upgradeAGI(5);
    if (getCloseEnemy()) {
        attackRanged(getTargetX(), getTargetY());
    } else if (getLastHitTime() < 2.5) {
        // An arrow flies farther than you see, so go after whoever hit you.
        if (turnToLastHit())
            stepForward();
    } else if (getDist(12.5, 12.5) > 1) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
