// Rung 7, Phantom: nobody can aim at what they cannot see. An attack from hiding
// stuns for a second, which is long enough to strike again and hide again.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35
#define ASSASSINATE_AP 15

static float lastHp;
static int ticks;

void setup(void) {
    setName("Phantom");
    setSTR(6);
    setAGI(7);
    setINT(2);
}

static void fight(float x, float y) {
    lockOnTarget(x, y);
    if (getAmbushTimeLeft() > 0.25f) {
        // AP returns while it waits.
        turnTo(x, y);
        if (getDist(x, y) > 6)
            moveForward();
        else
            moveLeft();
    } else if (getAmbushTimeLeft() > 0) {
        attackRanged(x, y);
        if (getMyAp() >= AMBUSH_AP + ASSASSINATE_AP)
            assassinate();
    } else if (doYouSeeMe(x, y) && getMyAp() >= AMBUSH_AP) {
        ambush();
    } else {
        attackRanged(x, y);
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y)) {
        fight(x, y);
    } else if (wasHit) {
        turnToHeading(whereThatCameFrom());
        for (int step = 0; step < 30 && howManyEnemies() == 0; step++)
            moveForward();
    } else if (++ticks % 20 < 6) {
        turn(60);
    } else {
        moveTo(screenW / 2, screenH / 2);
    }
}
