// Lancer, a warrior: rides straight until it meets a wall, and sizes up each enemy.
// It charges mages, who fear their own fire, shields against warriors and shoots the rest.
#include "gladCodeAPI.c"

static float lastHp;

void setup(void) {
    setName("Lancer");
    setSTR(9);
    setAGI(4);
    setINT(2);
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

// Six turns of 60 degrees end on the heading that they began with.
static void ride(void) {
    static int ticks;
    if (ticks++ % 24 < 6)
        turn(60);
    else if (ticks % 24 == 7 && getDist(12.5f, 12.5f) > 9)
        turnToHeading(getAngle(12.5f, 12.5f) + 25);
    else
        moveForward();
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 46 && howManyEnemies() == 0; step++) {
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

    if (getLockedTargetCoords(&x, &y)) {
        engage(x, y);
    } else if (getCloseEnemy(&x, &y)) {
        lockOnTarget(x, y);
        engage(x, y);
    } else if (wasHit) {
        answer();
    } else {
        ride();
    }
}
