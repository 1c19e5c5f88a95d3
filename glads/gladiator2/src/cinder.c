// Cinder throws fire from afar, and teleports away from whoever comes close.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Cinder");
    setSTR(10);
    setAGI(0);
    setINT(18);
}

// Jumps to the safe side of the arena, away from the target.
static void escape() {
    float angle = getAngle(12.5, 12.5) * M_PI / 180, paces = fmin(getSafeRadius() - 1, 6);
    teleport(12.5 + paces * sin(angle), 12.5 - paces * cos(angle));
    while (!getCloseEnemy() && !turnTo(12.5, 12.5)) {}
}

// Throws fire at where a target that keeps running across its view will be.
static void throwAhead() {
    static float lastX, lastY, lastTime = -9;
    float x = getTargetX(), y = getTargetY(), seconds = getSimTime() - lastTime;
    int runsAcross = seconds < 1 && fabs(getDist(lastX, lastY) - getDistToTarget()) < 0.5 * hypot(x - lastX, y - lastY);
    float lead = runsAcross ? (0.4 + getDistToTarget() / 10) / seconds : 0;
    float aimX = x + (x - lastX) * lead, aimY = y + (y - lastY) * lead;
    lastX = x;
    lastY = y;
    lastTime = getSimTime();
    fireball(fmin(fmax(aimX, 0), 25), fmin(fmax(aimY, 0), 25));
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
    if (getINT() < 30)
        upgradeINT(5);
    else
        upgradeSTR(5);

    if (!isSafeHere() && getDist(12.5, 12.5) > 1) {
        moveTo(12.5, 12.5);
    } else if (getLowHp()) {
        if (getDistToTarget() < 2 && getAp() >= 60 && getSafeRadius() > 4)
            escape();
        else if (getAp() >= 50)
            throwAhead();
        else
            attackRanged(getTargetX(), getTargetY());
    } else if (getLastHitTime() < 2.5 && isSafeHere()) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
