// Walks to the middle in a loop of its own, and then follows its target in another.
#include "gladCodeAPI.c"

void setup() {
    setSTR(9);
    setAGI(5);
    setINT(1);
}

void loop() {
    float x, y;
    while (howManyEnemies() == 0 && getDist(screenW / 2, screenH / 2) > 1)
        moveTo(screenW / 2, screenH / 2);
    if (!getCloseEnemy(&x, &y)) {
        turn(20);
        return;
    }
    lockOnTarget(x, y);
    while (isLockedTargetVisible()) {
        getLockedTargetCoords(&x, &y);
        if (getDist(x, y) <= 1) attackMelee(x, y);
        else if (getDist(x, y) > 6 && getMyAp() > 50) charge();
        else moveTo(x, y);
    }
}
