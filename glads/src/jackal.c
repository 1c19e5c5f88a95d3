// Jackal, a rogue: lets the others tire, then picks off the weakest. When it is
// losing it hides, backs away, and comes back with a bite that stuns.
#include "gladCodeAPI.c"

#define LURK_TICKS 90

static float lastHp;

void setup(void) {
    setName("Jackal");
    setSTR(7);
    setAGI(8);
    upgradeSTR();
    srand(time(NULL));
}

static float myHealth(void) {
    return getMyHp() / (100 + 20 * getMySTR());
}

// Watches from where it is, and then slinks from one corner to another.
static void lurk(void) {
    static int ticks, corner;
    if (++ticks % LURK_TICKS == 0)
        corner = rand() % 4;
    if (ticks < LURK_TICKS || ticks % 15 < 5)
        turn(-60);
    else
        moveTo(corner % 2 ? 5 : 20, corner / 2 ? 5 : 20);
}

static void backAway(float x, float y) {
    turnTo(x, y);
    for (int step = 0; step < 3; step++)
        moveBackwards();
}

static void fight(float x, float y) {
    int hidden = getAmbushTimeLeft() > 0;
    int losing = myHealth() < getEnemyHealth(x, y);
    if (losing && !hidden && getMyAp() >= 35)
        ambush();
    else if (getAmbushTimeLeft() > 0.5f && getDist(x, y) < 4)
        backAway(x, y);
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
    for (int step = 0; step < 36 && howManyEnemies() == 0; step++) {
        if (step < 6)
            moveRight();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getLowHp(&x, &y)) {
        fight(x, y);
    } else if (wasHit) {
        answer();
    } else {
        lurk();
    }
}
