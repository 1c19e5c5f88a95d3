// Kestrel shoots where its target is about to be, and gives ground to a brawler.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Kestrel");
    setSTR(10);
    setAGI(18);
    setINT(0);
}

// Watches the target for a tick, and aims ahead of it by the wind-up and the flight.
static void shoot() {
    float x = getTargetX(), y = getTargetY();
    if (!turnToTarget() || !isTargetVisible())
        return;
    float stepX = getTargetX() - x, stepY = getTargetY() - y;
    float ticks = isRunning() ? 0 : 4 + getDistToTarget() / 1.5;
    attackRanged(fmin(fmax(x + stepX * ticks, 0), 25), fmin(fmax(y + stepY * ticks, 0), 25));
}

void loop() {
    if (getAGI() < 26)
        upgradeAGI(5);
    else
        upgradeSTR(5);

    if (getCloseEnemy()) {
        int canEscape = getSpeed() > getTargetSpeed() && getDist(12.5, 12.5) < fmin(getSafeRadius() - 1, 11);
        if (getDistToTarget() < 3 && canEscape)
            stepBack();
        else
            shoot();
    } else if (getLastHitTime() < 1) {
        turnToLastHit();
    } else if (getDist(12.5, 12.5) > fmin(4, getSafeRadius() - 1) + 0.5) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
