// Throws fire at whoever it sees, and jumps away from them, from every hit and from the gas.
#include "gladcode2.h"

static const float fireAp = 50.0; // tune 50.0..320
static const float near = 4.19;   // tune 0.0..9
static const float radius = 7.9;  // tune 2.0..12.5
static const float leap = 2.77;   // tune 0.5..3.14

void setup(void) {
    setSTR(3);
    setAGI(3);
    setINT(20);
}

void loop(void) {
    upgradeINT(5);
    int sees = getCloseEnemy();
    if ((getHit() || !isSafeHere() || (sees && getDistToTarget() < near)) && getAp() >= 60) {
        float paces = fmaxf(0, fminf(radius, getSafeRadius() - 2)), angle = atan2f(getY() - 12.5f, getX() - 12.5f) + leap;
        teleport(12.5f + paces * cosf(angle), 12.5f + paces * sinf(angle));
    } else if (!sees) {
        turnRight(90);
    } else if (getAp() >= fireAp) {
        fireball(getTargetX(), getTargetY());
    } else {
        turnToTarget();
    }
}
