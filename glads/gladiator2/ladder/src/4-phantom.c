// Rung 4, Phantom: abilities add up. A shot from hiding stuns, and assassinate does
// double to the stunned, and double again to those who cannot see you.
#include "gladcode2.h"

void setup(void) {
    setName("Phantom");
    setSTR(6);
    setAGI(16);
    setINT(10);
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
        float x = getTargetX(), y = getTargetY();
        if ((getAmbushTimeLeft() > 0 || isStunned()) && getAp() >= 30)
            assassinate(x, y);
        else if (getAp() >= 100)
            ambush();
        else
            attackRanged(x, y);
    } else if (getLastHitTime() < 2.5) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
