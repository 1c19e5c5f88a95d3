// Shade, a rogue: prowls the four sides, vanishes, stuns with an arrow, and
// assassinates the stunned.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35

static float lastHp;

void setup(void) {
    setName("Shade");
    setSTR(6);
    setAGI(7);
    setINT(2);
    upgradeAGI();
}

// Hiding is free time for AP to return, so Shade strikes at the last moment.
static void stalk(float x, float y) {
    if (getAmbushTimeLeft() < 0.25f) {
        attackRanged(x, y);
        assassinate();
    } else if (getDist(x, y) > 6) {
        moveTo(x, y);
    } else if (getDist(x, y) < 5) {
        turnTo(x, y);
        moveBackwards();
    } else {
        turnTo(x, y);
    }
}

static void prowl(void) {
    static const struct { float x, y; } sides[] = {{12.5f, 4}, {4, 12.5f}, {12.5f, 21}, {21, 12.5f}};
    static int ticks;
    int side = ++ticks / 100 % 4;
    if (ticks % 20 < 5)
        turn(-60);
    else
        moveTo(sides[side].x, sides[side].y);
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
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

    if (getLowHp(&x, &y)) {
        lockOnTarget(x, y);
        if (getAmbushTimeLeft() > 0)
            stalk(x, y);
        else if (doYouSeeMe(x, y) && getMyAp() >= AMBUSH_AP)
            ambush();
        else
            attackRanged(x, y);
    } else if (wasHit) {
        answer();
    } else {
        prowl();
    }
}
