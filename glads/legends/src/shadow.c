// Shadow: eyes cover only 60 degrees. Come close in hiding, and keep to the target's
// blind side, where it must find you anew after each hit.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35
#define BLOCK_AP 25

static const float near = 1.67;        // tune 0.7..3
static const float blind = 47.2;       // tune 30.0..120
static const float hideBeyond = 1.53;  // tune 0.5..4
static const float standBelowHp = 104; // tune 0.0..160
static const float dartAp = 90.4;      // tune 50.0..110
static const int blindShots = 4;       // tune 0..4
static const float patrol = 5.68;      // tune 1.0..9

static float lastHp, lastX, lastY;
static int shotsLeft;

void setup(void) {
    setName("Shadow");
    setSTR(7);
    setAGI(8);
    setINT(0);
    upgradeSTR();
}

static void strike(float x, float y) {
    if (!doYouSeeMe(x, y) && getMyAp() >= dartAp)
        assassinate();
    else if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else
        attackRanged(x, y);
}

// Some enemies find you faster than you can slip round them.
static void stand(float x, float y) {
    lastX = x, lastY = y, shotsLeft = blindShots;
    if (doYouSeeMe(x, y) && getBlockTimeLeft() == 0 && getMyAp() >= BLOCK_AP)
        block();
    else
        strike(x, y);
}

static void stalk(float x, float y) {
    // How many degrees to the right of the target's heading you stand; negative is to its left.
    float off = fmodf(getAngle(x, y) - getLockedTargetHeading() + 360, 360) - 180;
    float aside = fabsf(fmodf(getAngle(x, y) - getMyHeading() + 540, 360) - 180);
    float paces = getDist(x, y), hidden = getAmbushTimeLeft();
    int mustStrike = hidden > 0 && hidden < 0.15f; // only an attack from hiding stuns

    if (hidden == 0 && paces > hideBeyond && getMyAp() >= AMBUSH_AP) {
        ambush();
        for (int step = 0; step < 4; step++)
            moveLeft();
    } else if (!mustStrike && hidden > 0 && paces > near) {
        moveTo(x, y);
    } else if (!mustStrike && paces <= near + 1 && fabsf(off) < blind) {
        if (aside > 18)
            moveTo(x, y);
        else if (off > 0)
            moveLeft();
        else
            moveRight();
    } else {
        strike(x, y);
        lastHp = getMyHp();
    }
}

static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int step = 0; step < 30 && howManyEnemies() == 0; step++) {
        if (step < 4)
            moveLeft();
        else
            moveForward();
    }
}

static void search(void) {
    static int ticks;
    if (++ticks % 16 < 6)
        turn(60);
    else
        moveTo(12.5f + (ticks / 150 % 2 ? patrol : -patrol), 12.5f + ((ticks + 75) / 150 % 2 ? patrol : -patrol));
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y) && lockOnTarget(x, y)) {
        if (getMyHp() < standBelowHp)
            stand(x, y);
        else
            stalk(x, y);
    } else if (shotsLeft > 0) {
        shotsLeft--;
        attackRanged(lastX, lastY);
    } else if (wasHit) {
        answer();
    } else {
        search();
    }
}
