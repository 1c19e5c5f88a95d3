// Shade, a rogue: vanishes, stuns with an arrow, and assassinates the stunned.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35

void setup(void) {
    setName("Shade");
    setSTR(3);
    setAGI(8);
    setINT(4);
    upgradeAGI();
}

// Hiding is free time for AP to return, so Shade strikes at the last moment.
static void stalk(float x, float y) {
    if (getAmbushTimeLeft() < 0.25f) {
        attackRanged(x, y);
        assassinate();
    } else if (getDist(x, y) > 6) {
        moveTo(x, y);
    } else if (getDist(x, y) < 5) {
        turnTo(x, y);
        moveBackwards();
    } else {
        turnTo(x, y);
    }
}

static void prowl(void) {
    static int steps;
    if (++steps % 20 < 6)
        turn(-60);
    else
        moveTo(screenW / 2, screenH / 2);
}

void loop(void) {
    float x, y;
    if (!getLowHp(&x, &y)) {
        prowl();
        return;
    }
    lockOnTarget(x, y);

    if (getAmbushTimeLeft() > 0)
        stalk(x, y);
    else if (doYouSeeMe(x, y) && getMyAp() >= AMBUSH_AP)
        ambush();
    else
        attackRanged(x, y);
}
