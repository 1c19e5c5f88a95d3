// Rung 7, Charger: a charge crosses the gap, and hits harder the longer the run.
#include "gladcode2.h"

void setup(void) {
    setName("Charger");
    setSTR(18);
    setAGI(8);
    setINT(4);
}

// Waits beside the centre, since the way to the centre itself is where others aim first.
static void lookOut(void) {
    static float postX, postY;
    if (postX == 0) {
        postX = 12.5 + (getY() - 12.5) / 4;
        postY = 12.5 - (getX() - 12.5) / 4;
    }
    if (getSafeRadius() < 4)
        postX = postY = 12.5;
    if (getDist(postX, postY) > 1)
        moveTo(postX, postY);
    else
        turnRight(90);
}

void loop(void) {
    upgradeSTR(5);
    if (getCloseEnemy()) {
        if (getDistToTarget() <= 1.8)
            attackMelee();
        else if (getAp() >= 30)
            charge();
        else
            moveToTarget();
    } else if (getLastHitTime() < 2.5) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
