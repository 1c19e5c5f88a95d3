// Anvil never runs. It walks up behind its guard, and stays there to swing.
#include "gladcode2.h"

void setup() {
    setName("Anvil");
    setSTR(18);
    setAGI(6);
    setINT(7);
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
    if (getAGI() < 11)
        upgradeAGI(5);
    else
        upgradeSTR(5);

    int sees = getCloseEnemy(), threatened = getLastHitTime() < 2;
    if ((threatened || (sees && getDistToTarget() < 4)) && getBlockTimeLeft() == 0 && getAp() >= 50) {
        block();
    } else if (sees && getDistToTarget() <= 1.6) {
        attackMelee();
    } else if (sees) {
        moveToTarget();
    } else if (threatened) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
