// Walks to one point after another, which it picks by chance.
#include "gladCodeAPI.c"
#include <stdlib.h>

float goalX = 12, goalY = 12;

void setup() {
    setSTR(6);
    setAGI(6);
    setINT(3);
}

void loop() {
    float myX, myY, x, y;
    getMyCoords(&myX, &myY);
    if (getDist(goalX, goalY) < 1) {
        goalX = 2 + rand() % 21;
        goalY = 2 + rand() % 21;
    }
    if (getFarEnemy(&x, &y) && getMyAp() > 70) fireball(x, y);
    else if (getCloseEnemy(&x, &y) && getDist(x, y) < 1) attackMelee(x, y);
    else if (getMyHp() < 40 && getBlockTimeLeft() == 0 && getMyAp() > 25) block();
    else moveTo(goalX, goalY);
    if (myX > 24 || myY > 24) upgradeAGI();
}
