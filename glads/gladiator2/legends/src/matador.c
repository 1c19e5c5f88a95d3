// Matador: a charge follows you only while you are within 9 paces. Let it come, jump
// away at the last moment, and burn the place where it must stop.
#include "gladcode2.h"

#define FIREBALL_AP 50
#define TELEPORT_AP 60

static const float jumpWithin = 8.72; // tune 1.0..9
static const float nearest = 5.31;    // tune 1.0..9
static const float range = 14.52;     // tune 9.5..15
static const int volley = 4;          // tune 0..16
static const float keptAp = 25.0;     // tune 0.0..120
static const float patrol = 1.0;      // tune 1.0..9
static const float restedAp = 45.0;   // tune 0.0..300

void setup(void) {
    setName("Matador");
    setSTR(5);
    setAGI(5);
    setINT(19);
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

// Jumps to the safe place, so far from where you stand, that is nearest to the centre.
static void jumpAway(void) {
    float angle = getAngle(12.5f, 12.5f) * M_PI / 180;
    teleport(fmaxf(0, fminf(25, getX() + range * sinf(angle))), fmaxf(0, fminf(25, getY() - range * cosf(angle))));
}

static void fight(void) {
    float x = getTargetX(), y = getTargetY(), paces = getDistToTarget();
    if ((paces < nearest || (isRunning() && paces < jumpWithin)) && getAp() >= TELEPORT_AP) {
        if (isRunning())
            x = getX(), y = getY();
        jumpAway();
        while (!turnTo(x, y)) {}
        for (int shot = 0; shot < volley && howManyEnemies() == 0 && getAp() >= FIREBALL_AP + keptAp; shot++)
            fireball(x, y);
    } else if (isRunning() && getAp() >= TELEPORT_AP) {
        turnToTarget();
    } else if (getAp() >= FIREBALL_AP + keptAp && paces > 2) {
        fireball(x, y);
    } else if (paces < 6 || stepBack() == 0) {
        attackRanged(x, y);
    }
}

void loop(void) {
    upgradeINT(5);
    if (getCloseEnemy())
        fight();
    else if (getAp() < restedAp && isSafeHere() && getLastHitTime() > 2)
        turnRight(90);
    else
        lookOut();
}
