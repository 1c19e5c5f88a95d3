// Matador: a charge follows you only while you are within 9 paces. Let it come, jump
// away, and burn the place where it must stop. At one who walks, aim ahead.
#include "gladcode2.h"

#define FIREBALL_AP 50
#define TELEPORT_AP 60

static const float jumpWithin = 7.1;    // tune 1.0..9
static const float nearest = 4.7;       // tune 1.0..9
static const float range = 15;          // tune 9.5..15
static const int volley = 3;            // tune 0..16
static const float patrol = 1;          // tune 1.0..9
static const float windUpSeconds = 0.4; // tune 0.0..1
static const int blindShots = 2;        // tune 0..6

static float lastX, lastY, lastTime;
static int shotsLeft;

void setup(void) {
    setName("Matador");
    setSTR(0);
    setAGI(6);
    setINT(20);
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

static float withinWalls(float coordinate) {
    return fmaxf(0, fminf(25, coordinate));
}

// Jumps toward the centre and beyond, where there is most room.
static void jumpAway(void) {
    float angle = getAngle(12.5f, 12.5f) * M_PI / 180;
    teleport(withinWalls(getX() + range * sinf(angle)), withinWalls(getY() - range * cosf(angle)));
}

// Gives the place where the target will be when a shot arrives, if it goes on as it went.
static void lead(float *x, float *y) {
    float seconds = getSimTime() - lastTime, flight = windUpSeconds + getDistToTarget() / 10;
    float share = seconds > 0 && seconds < 2 && !isRunning() ? flight / seconds : 0;
    *x = withinWalls(getTargetX() + (getTargetX() - lastX) * share);
    *y = withinWalls(getTargetY() + (getTargetY() - lastY) * share);
    lastX = getTargetX(), lastY = getTargetY(), lastTime = getSimTime();
}

static void fight(void) {
    float x, y, paces = getDistToTarget();
    lead(&x, &y);
    shotsLeft = blindShots;
    if ((paces < nearest || (isRunning() && paces < jumpWithin)) && getAp() >= TELEPORT_AP) {
        if (isRunning())
            x = getX(), y = getY();
        jumpAway();
        shotsLeft = 0;
        while (!turnTo(x, y)) {}
        for (int shot = 0; shot < volley && howManyEnemies() == 0 && getAp() >= FIREBALL_AP; shot++)
            fireball(x, y);
    } else if (isRunning() && getAp() >= TELEPORT_AP) {
        turnToTarget();
    } else if (getAp() >= FIREBALL_AP && paces > 2) {
        fireball(x, y);
    } else if (paces < 6 || stepBack() == 0) {
        attackRanged(x, y);
    }
}

void loop(void) {
    upgradeINT(5);
    if (getCloseEnemy()) {
        fight();
    } else if (shotsLeft > 0 && getAp() >= FIREBALL_AP) { // one who hides comes on along the same line
        shotsLeft -= fireball(lastX, lastY);
    } else {
        lookOut();
    }
}
