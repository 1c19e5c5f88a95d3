// Strikes from hiding, backs away, and waits for the AP to repeat it.
#include "gladcode2.h"

static const float near = 1.68;      // tune 0.6..9
static const float restedAp = 109.0; // tune 70.0..200
static const int darts = 2;          // tune 0..3
static const int steps = 50;         // tune 0..50
static const float post = 0.5;       // tune 0.5..11

void setup(void) {
    setSTR(2);
    setAGI(9);
    setINT(18);
}

void loop(void) {
    upgradeAGI(5);
    if (getCloseEnemy()) {
        if (getAmbushTimeLeft() == 0 && getAp() >= restedAp) {
            ambush();
        } else if (getAmbushTimeLeft() > 0.3f && getDistToTarget() > near) {
            moveToTarget();
        } else if (getAmbushTimeLeft() > 0) {
            while (getCloseEnemy() && !attackRanged(getTargetX(), getTargetY())) {}
            for (int dart = 0; dart < darts; dart++)
                assassinate(getTargetX(), getTargetY());
            for (int step = 0; step < steps && isSafeHere(); step++)
                stepBack();
        } else if (!isSafeHere() || getDistToTarget() < 2 || stepBack() == 0) {
            attackRanged(getTargetX(), getTargetY());
        }
    } else if (getLastHitTime() < 2) {
        if (turnToLastHit())
            stepForward();
    } else if (getDist(12.5, 12.5) > fminf(post, getSafeRadius())) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
