// Magpie is best at nothing, and picks what suits the moment: a charge for the quick,
// fire for the guarded, darts for the unwary, and a guard and steel up close.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Magpie");
    setSTR(12);
    setAGI(12);
    setINT(10);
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
    if (getAGI() <= getSTR())
        upgradeAGI(5);
    else
        upgradeSTR(5);

    if (!isSafeHere() && getDist(12.5, 12.5) > 1) {
        moveTo(12.5, 12.5);
    } else if (getCloseEnemy()) {
        float x = getTargetX(), y = getTargetY(), paces = getDistToTarget();
        if (paces <= 1.8 && doYouSeeMe() && getBlockTimeLeft() == 0 && getAp() >= 50)
            block();
        else if (paces <= 1.8)
            attackMelee();
        else if (getTargetSpeed() >= getSpeed() && !isRunning() && getAp() >= 30)
            charge();
        else if (!doYouSeeMe() && getAp() >= 80)
            assassinate(x, y);
        else if (isProtected() && !isBurning() && paces > 3 && getAp() >= 150)
            fireball(x, y);
        else
            attackRanged(x, y);
    } else if (getLastHitTime() < 2.5 && isSafeHere()) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
