// Shade, a rogue: vanishes, stuns with an arrow, and assassinates the stunned.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35
#define ASSASSINATE_AP 15

void setup(void) {
    setName("Shade");
    setSTR(4);
    setAGI(9);
    setINT(2);
    upgradeAGI();
}

// Slips round the target while hidden, and strikes before the ambush wears off.
static void stalk(float x, float y) {
    if (getAmbushTimeLeft() > 0.3f && doYouSeeMe(x, y) == 0 && getDist(x, y) < 4) {
        moveBackwards();
        return;
    }
    attackRanged(x, y);
    assassinate();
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
    else if (doYouSeeMe(x, y) && getMyAp() >= AMBUSH_AP + ASSASSINATE_AP)
        ambush();
    else
        attackRanged(x, y);
}
