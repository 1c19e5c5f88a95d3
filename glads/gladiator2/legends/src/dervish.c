// Dervish: a blow covers only the front, and its wind-up cannot turn. Walk round an
// enemy who blocks, and strike its back, where the block works by half.
#include "gladcode2.h"

#define BLOCK_AP 50
#define CHARGE_AP 30

static const float behind = 161;     // tune 70.0..170
static const float near = 0.62;      // tune 0.55..2
static const float patrol = 7.45;    // tune 1.0..10
static const int mostSteps = 17;     // tune 6..30
static const int topAGI = 24;        // tune 11..40
static const float guardSeconds = 4; // tune 0.0..6

static float lastX, lastY, lastTime = -99;

void setup(void) {
    setName("Dervish");
    setSTR(17);
    setAGI(9);
    setINT(5);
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
    static int steps;
    float paces = getDistToTarget(), bearing = getAngle(getTargetX(), getTargetY());
    // How many degrees to the right of the target's heading you stand; negative is to its left.
    float off = fmodf(bearing - getTargetHead() + 360, 360) - 180;
    float aside = fabsf(fmodf(bearing - getHead() + 540, 360) - 180);

    if (paces > 2 && doYouSeeMe() && getBlockTimeLeft() == 0 && getAp() >= BLOCK_AP) {
        block();
    } else if (paces > 2 && getAp() >= CHARGE_AP) {
        charge();
    } else if (paces > 1.9f) {
        moveToTarget();
    } else if (!isProtected() || fabsf(off) >= behind || steps++ >= mostSteps || getSpeed() < 1) {
        steps = 0;
        if (doYouSeeMe() && getBlockTimeLeft() == 0 && getAp() >= BLOCK_AP)
            block();
        else
            attackMelee();
    } else if (paces > near || aside > 40) {
        moveToTarget();
    } else if (off > 0) {
        stepLeft();
    } else {
        stepRight();
    }
}

// One who vanished comes on along the same line, so face it behind a block, and shoot.
static void guard(void) {
    if (getBlockTimeLeft() < 2 && getAp() >= BLOCK_AP)
        block();
    else if (getDist(lastX, lastY) < 2)
        attackMelee();
    else
        attackRanged(lastX, lastY);
}

void loop(void) {
    if (getAGI() < topAGI)
        upgradeAGI(5);
    else
        upgradeSTR(5);

    float unseenSeconds = getSimTime() - lastTime;
    if (getCloseEnemy()) {
        lastX = getTargetX(), lastY = getTargetY(), lastTime = getSimTime();
        fight();
    } else if (unseenSeconds < guardSeconds && getLastHitTime() > unseenSeconds - 0.05f && isSafeHere()) {
        guard();
    } else {
        lookOut();
    }
}
