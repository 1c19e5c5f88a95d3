// Hawk, an archer. Arrows fly 15 paces and eyes see only 9, so it marks where an
// enemy stands, backs out of sight and shoots at the mark.
#include "gladCodeAPI.c"

#define SIGHT 9

static float lastHp;
static int way; // 1 or -1, for which way it circles

void setup(void) {
    setName("Hawk");
    setSTR(7);
    setAGI(8);
    upgradeSTR();
    srand(time(NULL));
    way = rand() % 2 ? 1 : -1;
}

// Circles the middle, 7 paces out, and looks all round every few steps.
static void circle(void) {
    static int ticks;
    int inward = getDist(12.5f, 12.5f) > 7;
    turnToHeading(getAngle(12.5f, 12.5f) + way * (inward ? 55 : 100));
    for (int step = 0; step < 8 && howManyEnemies() == 0; step++)
        moveForward();
    if (ticks++ % 2 == 0)
        for (int look = 0; look < 5 && howManyEnemies() == 0; look++)
            turn(-60);
}

static void snipe(float x, float y) {
    turnTo(x, y);
    for (int step = 0; step < 14 && getCloseEnemy(&x, &y); step++)
        moveBackwards();
    for (int shot = 0; shot < 3 && howManyEnemies() == 0; shot++)
        attackRanged(x, y);
    if (getCloseEnemy(&x, &y))
        attackRanged(x, y);
    for (int step = 0; step < 4 && howManyEnemies() == 0; step++)
        moveForward();
}

// Shoots back at an unseen enemy, and then steps out of its line of fire.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 3 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 36 && howManyEnemies() == 0; step++) {
        if (step < 6)
            moveLeft();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y)) {
        if (getDist(x, y) > SIGHT - 2 && doYouSeeMe(x, y))
            snipe(x, y);
        else
            attackRanged(x, y);
    } else if (wasHit) {
        answer();
    } else {
        circle();
    }
}
