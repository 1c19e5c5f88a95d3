// Cinder throws fire from afar, and teleports away from whoever comes close.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Cinder");
    setSTR(6);
    setAGI(0);
    setINT(20);
}

// Jumps to the safe side of the arena, away from the target.
static void escape() {
    float angle = getAngle(12.5, 12.5) * M_PI / 180, paces = fmin(getSafeRadius() - 1, 6);
    teleport(12.5 + paces * sin(angle), 12.5 - paces * cos(angle));
    while (!getCloseEnemy() && !turnTo(12.5, 12.5)) {}
}

void loop() {
    if (getINT() < 30)
        upgradeINT(5);
    else
        upgradeSTR(5);

    if (getLowHp()) {
        float x = getTargetX(), y = getTargetY();
        if (getDistToTarget() < 2 && getAp() >= 60 && getSafeRadius() > 4)
            escape();
        else if (getAp() >= 50)
            fireball(x, y);
        else
            attackRanged(x, y);
    } else if (getLastHitTime() < 2) {
        turnToLastHit();
    } else if (getDist(12.5, 12.5) > fmin(5, getSafeRadius() - 1) + 0.5) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
