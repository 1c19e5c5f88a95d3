// Jouster: a charge from 9 paces strikes two and a half times as hard as a blow, and
// a block is wasted on an enemy that is far off. Charge first, and block on arrival.
#include "gladcode2.h"

#define BLOCK_AP 50
#define CHARGE_AP 30

static const float chargeFrom = 6.25;  // tune 2.0..9
static const float blockWithin = 6.91; // tune 1.0..9
static const float renewAt = 0.96;     // tune 0.05..1.5
static const float patrol = 6.4;       // tune 1.0..10

void setup(void) {
    setName("Jouster");
    setSTR(11);
    setAGI(16);
    setINT(4);
}

// Walks round the centre, since the centre itself is where others aim first.
static void lookOut(void) {
    static int ticks;
    float paces = fminf(patrol, getSafeRadius() - 1), angle = atan2f(getY() - 12.5f, getX() - 12.5f) + 0.4f;
    if (getLastHitTime() < 2.5f) {
        if (turnToLastHit())
            stepForward();
    } else if (++ticks % 50 == 0) {
        for (int look = 0; look < 20 && howManyEnemies() == 0; look++)
            turnRight(90);
    } else {
        moveTo(12.5f + paces * cosf(angle), 12.5f + paces * sinf(angle));
    }
}

static void fight(void) {
    float paces = getDistToTarget();
    int threatened = paces < blockWithin || isRunning();
    if (threatened && doYouSeeMe() && getBlockTimeLeft() < renewAt && getAp() >= BLOCK_AP)
        block();
    else if (paces <= 2)
        attackMelee();
    else if (paces > chargeFrom && getAp() >= CHARGE_AP && !isRunning())
        charge();
    else
        moveToTarget();
}

void loop(void) {
    upgradeSTR(5);
    if (getCloseEnemy())
        fight();
    else
        lookOut();
}
