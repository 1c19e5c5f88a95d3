// Hides, stuns, and strikes the stunned with all that it has.
#include "gladcode2.h"

static const float near = 4.56;   // tune 0.6..9
static const float dartAp = 72.0; // tune 30.0..320
static const int topAGI = 50;     // tune 0..50
static const int topINT = 33;     // tune 0..40
static const float post = 11.0;   // tune 0.5..11

void setup(void) {
    setSTR(2);
    setAGI(16);
    setINT(12);
}

void loop(void) {
    if (getAGI() < topAGI)
        upgradeAGI(5);
    else if (getINT() < topINT)
        upgradeINT(5);
    else
        upgradeSTR(5);
    if (getCloseEnemy()) {
        if (isStunned() && getAp() >= dartAp)
            assassinate(getTargetX(), getTargetY());
        else if (!isStunned() && getAmbushTimeLeft() == 0 && getAp() >= 70)
            ambush();
        else if (getAmbushTimeLeft() > 0.3f && getDistToTarget() > near)
            moveToTarget();
        else if (getDistToTarget() <= 2 && getSTR() > getAGI() / 2 && turnToTarget())
            attackMelee();
        else
            attackRanged(getTargetX(), getTargetY());
    } else if (getLastHitTime() < 2) {
        if (turnToLastHit())
            stepForward();
    } else if (getDist(12.5, 12.5) > fminf(post, getSafeRadius())) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
