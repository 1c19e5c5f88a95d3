// Never attacks. Circles inside the gas, and hides when it is hit or an enemy is near.
#include "gladcode2.h"

static const float near = 1.88;     // tune 0.0..9
static const float radius = 11.8;   // tune 0.0..12
static const float margin = 1.95;   // tune 0.0..8
static const float spareAp = 226.0; // tune 70.0..320

void setup(void) {
    setSTR(12);
    setAGI(5);
    setINT(15);
}

void loop(void) {
    float paces = fmaxf(0, fminf(radius, getSafeRadius() - margin)), angle = atan2f(getY() - 12.5f, getX() - 12.5f) + 0.3f;
    int inDanger = getLastHitTime() < 1 || (getCloseEnemy() && getDistToTarget() < near);
    if (getAmbushTimeLeft() == 0 && getAp() >= (inDanger ? 70 : spareAp))
        ambush();
    else
        moveTo(12.5f + paces * cosf(angle), 12.5f + paces * sinf(angle));
}
