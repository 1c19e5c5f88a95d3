// Rung 6, Shield: at STR 9, a block stops 74% of what comes from ahead. Raise it
// only when somebody is looking, and make your AP last.
#include "gladCodeAPI.c"

#define BLOCK_AP 25
#define CHARGE_AP 10

static float lastHp;
static int ticks;

void setup(void) {
    setName("Shield");
    setSTR(9);
    setAGI(4);
    setINT(2);
}

static void fight(float x, float y) {
    lockOnTarget(x, y);
    if (doYouSeeMe(x, y) && getBlockTimeLeft() == 0 && getMyAp() >= BLOCK_AP)
        block();
    else if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else if (areYouAMage(x, y) && getMyAp() >= CHARGE_AP)
        charge(); // up close, its fire burns it too
    else
        attackRanged(x, y);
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
