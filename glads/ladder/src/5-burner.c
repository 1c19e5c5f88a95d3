// Rung 5, Burner: abilities cost AP, and do more than any attack. Intellect buys more
// AP, faster casts and hotter fire.
#include "gladCodeAPI.c"

#define FIREBALL_AP 20

static float lastHp;
static int ticks;

void setup(void) {
    setName("Burner");
    setSTR(5);
    setINT(10);
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y)) {
        if (getMyAp() >= FIREBALL_AP)
            fireball(x, y);
        else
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
