// Magpie is best at nothing, and picks what suits the moment: a guard against
// whoever looks at it, fire for the guarded, darts for the unwary, steel up close.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Magpie");
    setSTR(12);
    setAGI(12);
    setINT(10);
}

void loop() {
    if (getAGI() <= getSTR())
        upgradeAGI(5);
    else
        upgradeSTR(5);

    if (getCloseEnemy()) {
        float x = getTargetX(), y = getTargetY(), paces = getDistToTarget();
        if (doYouSeeMe() && getBlockTimeLeft() == 0 && getAp() >= 50)
            block();
        else if (paces <= 1.8)
            attackMelee();
        else if (!doYouSeeMe() && getAp() >= 80)
            assassinate(x, y);
        else if (isProtected() && !isBurning() && paces > 3 && getAp() >= 150)
            fireball(x, y);
        else
            attackRanged(x, y);
    } else if (getLastHitTime() < 1.5) {
        turnToLastHit();
    } else if (getDist(12.5, 12.5) > fmin(3, getSafeRadius() - 1) + 0.5) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
