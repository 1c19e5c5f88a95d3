// Rung 8, Champion: a block stops over half of all that comes from the front. Keep it
// up, and keep AP for the charge. To win, dodge its wind-ups or strike from behind.
#include "gladcode2.h"

void setup(void) {
    setName("Champion");
    setSTR(18);
    setAGI(6);
    setINT(7);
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
    // At AGI 11 a blow takes a fifth less time than at 10.
    if (getAGI() < 11)
        upgradeAGI(5);
    else
        upgradeSTR(5);

    if (getCloseEnemy()) {
        float paces = getDistToTarget();
        if (getBlockTimeLeft() == 0 && getAp() >= (paces > 2 ? 80 : 50))
            block();
        else if (paces <= 1.8)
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
