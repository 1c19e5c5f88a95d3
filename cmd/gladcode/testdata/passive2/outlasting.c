// Never attacks. Waits in a corner, keeps ahead of the gas, and blocks or hides when hit.
#include "gladcode2.h"

static const float margin = 0.0;     // tune 0.0..12
static const float centreAt = 191.0; // tune 0.0..220
static const float hideAp = 70.0;    // tune 70.0..320

void setup(void) {
    setSTR(16);
    setAGI(7);
    setINT(9);
}

void loop(void) {
    int wasHit = getLastHitTime() < 2;
    if (wasHit && getAmbushTimeLeft() == 0 && getAp() >= hideAp)
        ambush();
    else if (wasHit && getBlockTimeLeft() == 0 && getAp() >= 50)
        block();
    else if (getSimTime() > centreAt || getDist(12.5, 12.5) > getSafeRadius() - margin)
        moveTo(12.5, 12.5);
    else if (wasHit)
        turnToLastHit();
    else if (getSimTime() < 45)
        moveTo(getX() < 12.5 ? 0 : 25, getY() < 12.5 ? 0 : 25);
}
