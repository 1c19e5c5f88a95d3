// Rung 4, Hunter: a static variable lasts from one loop to the next. Remember your
// hp, and you know when you are hit by someone whom you cannot see.
#include "gladCodeAPI.c"

static float lastHp;
static int ticks;

void setup(void) {
    setName("Hunter");
    setSTR(9);
    setAGI(6);
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y)) {
        attackRanged(x, y);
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
