// Wraith vanishes, stuns its victim from hiding, and assassinates it before it wakes.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Wraith");
    setSTR(2);
    setAGI(16);
    setINT(12);
}

void loop() {
    if (getINT() < 16)
        upgradeINT(5);
    else
        upgradeAGI(5);

    if (getCloseEnemy()) {
        float x = getTargetX(), y = getTargetY();
        int hidden = getAmbushTimeLeft() > 0;
        if ((hidden || isStunned() || !doYouSeeMe()) && getAp() >= 30)
            assassinate(x, y);
        else if (!hidden && getAp() >= 100)
            ambush();
        else
            attackRanged(x, y);
    } else if (getLastHitTime() < 1) {
        turnToLastHit();
    } else if (getDist(12.5, 12.5) > fmin(4, getSafeRadius() - 1) + 0.5) {
        moveTo(12.5, 12.5);
    } else {
        turnLeft(90);
    }
}
