// Rung 6, Burner: fire goes on hurting while its caster is stunned, or its victim hides.
#include "gladcode2.h"

void setup(void) {
    setName("Burner");
    setSTR(10);
    setINT(18);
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
    upgradeINT(5);
    if (getCloseEnemy()) {
        // A burst burns everyone within 2 paces, so never throw one at your own feet.
        if (getAp() >= 50 && getDistToTarget() > 2)
            fireball(getTargetX(), getTargetY());
        else
            attackRanged(getTargetX(), getTargetY());
    } else if (getLastHitTime() < 2.5) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
