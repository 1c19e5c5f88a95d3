// Fencer: blows come in a steady beat, and reach only 2 paces. Count the ticks, be one
// step too far when a blow lands, and strike while your enemy recovers.
#include "gladcode2.h"

#define BLOCK_AP 50
#define REACH 2

static const float patrol = 1;       // tune 1.0..9
static const int topAGI = 23;        // tune 16..40
static const float chargeAp = 39;    // tune 30.0..200
static const float shootFrom = 3.72; // tune 2.5..9
static const int waitTicks = 2;      // tune 0..4

void setup(void) {
    setName("Fencer");
    setSTR(13);
    setAGI(14);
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

static int ticksIn(float seconds) {
    return roundf(seconds * 10);
}

// Returns the ticks of a wind-up, which are also those of the recovery after it.
static int windUp(int agi) {
    return 100 / (10 + agi) + (100 % (10 + agi) > 0 || agi == 10 || agi == 15);
}

// Returns the ticks to the target's next blow, if it swings whenever it stands still.
static int ticksToBlow(int half) {
    static int blowTick, seenTick;
    static float seenX, seenY;
    int now = ticksIn(getSimTime());
    float walked = hypotf(getTargetX() - seenX, getTargetY() - seenY);
    if (getHit())
        blowTick = now - ticksIn(getLastHitTime());
    else if (walked > 0 && now == seenTick + 1)
        blowTick = now - half;
    else
        blowTick += ticksIn(walked / getTargetSpeed());
    seenTick = now, seenX = getTargetX(), seenY = getTargetY();
    return 2 * half - (now - blowTick + 20 * half) % (2 * half);
}

static void fight(void) {
    static int half = 5; // the target's wind-up: its speed shows its AGI
    if (!isSlowed() && !isRunning())
        half = windUp(roundf((getTargetSpeed() - 1) * 20));
    int left = ticksToBlow(half), swing = 2 * windUp(getAGI());
    float paces = getDistToTarget(), step = getSpeed() / 10;
    int stepsOut = paces > REACH ? 0 : (REACH - paces) / step + 1;
    // One beat must hold your swing, a step in and a step out. A speed under 1 means that you are slowed.
    int canDodge = 2 * half >= swing + 2 && getSpeed() > 1 && isSafeHere();
    float aside = fabsf(fmodf(getAngle(getTargetX(), getTargetY()) - getHead() + 540, 360) - 180);

    if ((isRunning() || (!canDodge && doYouSeeMe())) && getBlockTimeLeft() == 0 && getAp() >= BLOCK_AP) {
        block();
    } else if (paces > REACH + 1 && !isRunning() && getAp() >= chargeAp) {
        charge();
    } else if (paces > shootFrom) {
        attackRanged(getTargetX(), getTargetY());
    } else if (paces > REACH + 1 || (paces > REACH && !canDodge)) {
        moveToTarget();
    } else if (aside > 20) {
        turnToTarget();
    } else if (!canDodge || (paces <= REACH && left >= swing + stepsOut)) {
        attackMelee();
    } else if (paces <= REACH) {
        stepBack();
    } else if (left >= swing + 2 && (left <= 2 * half - waitTicks || left == swing + 2)) {
        stepForward();
    } else {
        turnToTarget();
    }
}

void loop(void) {
    if (getAGI() < topAGI)
        upgradeAGI(5);
    else
        upgradeSTR(5);

    if (getCloseEnemy())
        fight();
    else
        lookOut();
}
