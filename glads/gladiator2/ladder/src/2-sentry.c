// Rung 2, Sentry: you see only what is ahead, so turn until somebody is there.
#include "gladcode2.h"

void setup(void) {
    setName("Sentry");
    setSTR(6);
    setAGI(4);
    setINT(19);
}

void loop(void) {
    // A finder says whether it saw an enemy, and locks it as your target.
    if (getCloseEnemy()) {
        if (getDistToTarget() > 1.5)
            moveToTarget();
        else
            attackMelee();
    } else if (getDist(12.5, 12.5) > 1) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
