// Jackal, a rogue: lets the others tire, then picks off the weakest. When it is
// losing it hides, and comes back with a bite that stuns.
#include "gladCodeAPI.c"

#define LURK_TICKS 90

void setup(void) {
    setName("Jackal");
    setSTR(6);
    setAGI(8);
    setINT(1);
    upgradeAGI();
}

static int ticksLurked;

static float myHealth(void) {
    return getMyHp() / (100 + 20 * getMySTR());
}

static void lurk(void) {
    ticksLurked++;
    if (ticksLurked < LURK_TICKS || ticksLurked % 15 < 6)
        turn(-60);
    else
        moveTo(screenW / 2, screenH / 2);
}

void loop(void) {
    float x, y;
    if (!getLowHp(&x, &y)) {
        lurk();
        return;
    }

    int hidden = getAmbushTimeLeft() > 0;
    int losing = myHealth() < getEnemyHealth(x, y) - 0.1f;
    if (losing && !hidden && getMyAp() >= 35)
        ambush();
    else if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else if (hidden && getAmbushTimeLeft() > 0.2f)
        moveTo(x, y);
    else
        attackRanged(x, y);
}
