// Bull lives on the charge, which hits harder the longer the run: it gores, backs
// away from its slowed victim, and comes again.
#include "gladcode2.h"

void setup() {
    setName("Bull");
    setSTR(16);
    setAGI(12);
    setINT(2);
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
    upgradeSTR(5);
    if (getCloseEnemy()) {
        float paces = getDistToTarget();
        int outruns = isSlowed() && getTargetSpeed() < getSpeed() / 2;
        if (paces > 4 && getAp() >= 30) {
            speak("Toro!");
            charge();
        } else if (outruns && getAp() >= 30 && getLastHitTime() > 2 && isSafeHere()) {
            if (stepBack() < 0.05)
                charge();
        } else if (paces <= 1.8) {
            attackMelee();
        } else if (getAp() >= 30) {
            charge();
        } else {
            moveToTarget();
        }
    } else if (getHit()) {
        while (!turnToLastHit()) {}
        moveForward(1);
    } else {
        lookOut();
    }
}
