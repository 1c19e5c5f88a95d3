// Keeps its block up for ever, and runs at whoever it sees.
#include "gladcode2.h"

static const float renewAt = 1.77;   // tune 0.05..2
static const float chargeAp = 106.0; // tune 30.0..200
static const float reach = 1.0;      // tune 1.0..2
static const int topAGI = 16;        // tune 0..40
static const float post = 0.5;       // tune 0.5..11

void setup(void) {
    setSTR(9);
    setAGI(16);
    setINT(7);
}

void loop(void) {
    if (getAGI() < topAGI)
        upgradeAGI(5);
    else
        upgradeSTR(5);
    if (getCloseEnemy()) {
        if (getAp() >= 50 && getBlockTimeLeft() < renewAt)
            block();
        else if (getDistToTarget() <= reach)
            attackMelee();
        else if (getAp() < chargeAp)
            moveToTarget();
        else
            charge();
    } else if (getLastHitTime() < 2) {
        if (turnToLastHit())
            stepForward();
    } else if (getDist(12.5, 12.5) > fminf(post, getSafeRadius())) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
