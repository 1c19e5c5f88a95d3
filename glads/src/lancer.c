// Lancer, a warrior: sizes up each enemy. It charges mages, who fear their own
// fire, shields against warriors and shoots the rest.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Lancer");
    setSTR(8);
    setAGI(6);
    setINT(1);
    upgradeSTR();
}

static void engage(float x, float y) {
    float range = getDist(x, y);
    if (range > 2 && areYouAMage(x, y) && getMyAp() >= 10)
        charge();
    else if (range < 3 && areYouAWarrior(x, y) && getBlockTimeLeft() == 0 && getMyAp() >= 25)
        block();
    else if (range <= 1)
        attackMelee(x, y);
    else
        attackRanged(x, y);
}

void loop(void) {
    static int ticksRiding;
    float x, y;
    if (getLockedTargetCoords(&x, &y))
        engage(x, y);
    else if (getCloseEnemy(&x, &y))
        lockOnTarget(x, y);
    else if (ticksRiding++ % 24 < 6)
        turn(60);
    else
        moveTo(13, 13);
}
