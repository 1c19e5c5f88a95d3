// Pyre, a mage: waits away from the brawl, and throws fire where its target is heading.
#include "gladCodeAPI.c"

#define PATIENCE_TICKS 40

void setup(void) {
    setName("Pyre");
    setSTR(5);
    setINT(10);
    upgradeSTR();
}

static int ticksAlone;

// Watches the target for a tick, to learn its pace.
static void leadShot(float x, float y) {
    float nextX = x, nextY = y;
    turnTo(x, y);
    getLockedTargetCoords(&nextX, &nextY);

    float flightTicks = getDist(nextX, nextY) / 3;
    fireball(nextX + (nextX - x) * flightTicks, nextY + (nextY - y) * flightTicks);
}

void loop(void) {
    float x, y;
    if (!getFarEnemy(&x, &y)) {
        ticksAlone++;
        if (ticksAlone > PATIENCE_TICKS && ticksAlone % 12 < 6)
            moveTo(12.5f, 12.5f);
        else
            turn(60);
        return;
    }
    ticksAlone = 0;
    lockOnTarget(x, y);

    if (getMyAp() < 20)
        attackRanged(x, y);
    else if (getDist(x, y) < 3)
        fireball(x, y);
    else
        leadShot(x, y);
}
