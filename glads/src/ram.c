// Ram, a warrior: runs from corner to corner, raises its shield, charges the nearest
// enemy and stays on it.
#include "gladCodeAPI.c"

static float lastHp;

void setup(void) {
    setName("Ram");
    setSTR(9);
    setAGI(4);
    setINT(2);
    upgradeAGI();
}

static void fight(float x, float y) {
    float distance = getDist(x, y);
    int threatened = distance < 2 || !areYouAWarrior(x, y);

    // A block costs 25 AP. Keep 10 more for the charge.
    if (threatened && getBlockTimeLeft() == 0 && getMyAp() >= 35 && doYouSeeMe(x, y))
        block();
    else if (distance <= 1)
        attackMelee(x, y);
    else if (distance > 1.5f && getMyAp() >= 10)
        charge();
    else
        moveTo(x, y);
}

static void search(void) {
    static const struct { float x, y; } corners[] = {{19, 19}, {6, 6}, {19, 6}, {6, 19}};
    static int ticks;
    int corner = ++ticks / 150 % 4;
    if (ticks % 20 < 5)
        turn(60);
    else
        moveTo(corners[corner].x, corners[corner].y);
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 47 && howManyEnemies() == 0; step++) {
        if (step < 7)
            moveRight();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y) && lockOnTarget(x, y)) {
        fight(x, y);
    } else if (wasHit) {
        answer();
    } else {
        search();
    }
}
