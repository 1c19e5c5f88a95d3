// Kestrel is never where it was when you aimed. It shoots, sidesteps, and runs round
// the arena from whoever comes close.
#include <math.h>

#include "gladcode2.h"

static int side = 1;

void setup() {
    setName("Kestrel");
    setSTR(6);
    setAGI(20);
    setINT(0);
}

static float room() { return fmin(getSafeRadius() - 1, 11); }

// Runs on a circle round the centre, the way that leads away from a point.
static void flee(float x, float y) {
    float here = atan2(getY() - 12.5, getX() - 12.5), paces = fmin(room(), 8);
    float ahead = here + (sin(here - atan2(y - 12.5, x - 12.5)) > 0 ? 1.2 : -1.2);
    for (int step = 0; step < 30 && getDist(x, y) < 5; step++)
        moveTo(12.5 + paces * cos(ahead), 12.5 + paces * sin(ahead));
    while (!turnTo(x, y)) {}
}

static void sidestep() {
    for (int step = 0; step < 4; step++) {
        if (side > 0)
            stepLeft();
        else
            stepRight();
    }
    if (getDist(12.5, 12.5) > room())
        side = -side;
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
    upgradeAGI(5);
    if (getCloseEnemy()) {
        float x = getTargetX(), y = getTargetY(), paces = getDistToTarget();
        int isFaster = getSpeed() > getTargetSpeed();
        if (paces < 3 && isFaster && getDist(12.5, 12.5) < room()) {
            while (getDist(x, y) < 4 && getDist(12.5, 12.5) < room() && stepBack() > 0.05) {}
        } else if (paces < 3 && isFaster && room() > 3) {
            flee(x, y);
        } else if (attackRanged(x, y) && paces > 4 && getLastHitTime() < 3) {
            sidestep();
        }
    } else if (getLastHitTime() < 2.5 && isSafeHere()) {
        if (turnToLastHit())
            stepForward();
    } else {
        lookOut();
    }
}
