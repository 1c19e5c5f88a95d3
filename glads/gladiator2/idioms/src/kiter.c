// Steps, looks, shoots and steps again in one loop, and keeps out of the gas.
#include "gladcode2.h"

void setup() {
    setSTR(11);
    setAGI(14);
    setINT(8);
}

void loop() {
    if (!isSafeThere(getX() + 1, getY() + 1) || !isSafeThere(getX() - 1, getY() - 1)) moveTo(12.5, 12.5);
    else stepRight();
    if (getCloseEnemy()) {
        if (getDistToTarget() < 3) stepBack();
        if (getTargetHealth() < 0.5 || getTargetSpeed() < getSpeed()) attackRanged(getTargetX(), getTargetY());
        else turnToTarget();
    } else {
        turnLeft(8);
    }
    if (getLvl() < 4) upgradeAGI(5);
    else upgradeSTR(5);
}
