// Wraith vanishes, stuns its victim from hiding, and assassinates it before it wakes.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Wraith");
    setSTR(2);
    setAGI(16);
    setINT(12);
}

// Waits beside the centre, since the way to the centre itself is where others aim first.
static void lookOut() {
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
    } else if (getLastHitTime() < 2.5 && isSafeHere()) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
