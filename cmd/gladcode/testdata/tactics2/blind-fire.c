// Never looks. Shoots where the last hit came from, or else round the centre.
#include "gladcode2.h"

static const float fireAp = 266.0;      // tune 50.0..320
static const float blockAp = 142.0;     // tune 50.0..320
static const float spread = 2.0;        // tune 0.0..90
static const float answerSeconds = 2.0; // tune 0.0..12
static const int topAGI = 38;           // tune 0..50
static const float post = 10.6;         // tune 1.0..11

void setup(void) {
    setSTR(1);
    setAGI(21);
    setINT(1);
}

void loop(void) {
    if (getAGI() < topAGI)
        upgradeAGI(5);
    else
        upgradeSTR(5);
    int wasHit = getLastHitTime() < answerSeconds;
    float degrees = wasHit ? getLastHitAngle() : getAngle(12.5, 12.5) + spread * sinf(getSimTime());
    float x = getX() + sinf(degrees * M_PI / 180), y = getY() - cosf(degrees * M_PI / 180);
    if (wasHit && getBlockTimeLeft() == 0 && getAp() >= blockAp)
        block();
    else if (!wasHit && getDist(12.5, 12.5) > fminf(post, getSafeRadius()))
        moveTo(12.5, 12.5);
    else if (getAp() >= fireAp)
        fireball(x, y);
    else
        attackRanged(x, y);
}
