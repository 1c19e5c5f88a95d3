// Warlock, a battle mage: marches round a triangle, shields itself, and trades fire
// with the healthiest enemy.
#include "gladCodeAPI.c"

static float lastHp;

void setup(void) {
    setName("Warlock");
    setSTR(6);
    setINT(9);
    upgradeINT();
}

static void march(void) {
    static const struct { float x, y; } points[] = {{12.5f, 5}, {19, 18}, {6, 18}};
    static int ticks;
    int point = ++ticks / 170 % 3;
    if (ticks % 25 < 5)
        turn(-60);
    else
        moveTo(points[point].x, points[point].y);
}

static void fight(float x, float y) {
    float ap = getMyAp();
    if (ap >= 25 && getBlockTimeLeft() == 0 && doYouSeeMe(x, y))
        block();
    else if (ap >= 45) // always keep enough for the next block
        fireball(x, y);
    else if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else
        attackRanged(x, y);
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 40 && howManyEnemies() == 0; step++) {
        if (step < 10)
            moveRight();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getHighHp(&x, &y)) {
        fight(x, y);
    } else if (wasHit) {
        answer();
    } else {
        march();
    }
}
