// Rung 5, Dancer: a blow lands only at the end of its wind-up. Be gone by then, and
// shoot while the other recovers.
#include "gladcode2.h"

void setup(void) {
    setName("Dancer");
    setSTR(6);
    setAGI(20);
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
    upgradeAGI(5);
    if (getCloseEnemy()) {
        if (getDistToTarget() > 3 || getDist(12.5, 12.5) > 11) {
            attackRanged(getTargetX(), getTargetY());
        } else {
            for (int step = 0; step < 10; step++)
                stepBack();
        }
    } else if (getLastHitTime() < 2.5) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
