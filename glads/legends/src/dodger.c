// Dodger: an arrow flies to where you stood. Shoot from the edge of sight, and never
// stand where you were last seen, or where you last shot from.
#include "gladCodeAPI.c"

static const int volley = 1;     // tune 1..8
static const int dodgeSteps = 2; // tune 0..10
static const int extraSteps = 0; // tune 0..12
static const int backSteps = 11; // tune 0..45
static const int seekSteps = 22; // tune 0..40

static float lastHp;

void setup(void) {
    setName("Dodger");
    setSTR(10);
    setAGI(5);
    setINT(0);
    upgradeSTR();
}

// Steps aside, toward the middle if a wall is near.
static void dodge(void) {
    static int toLeft;
    if (getDist(12.5f, 12.5f) > 11)
        toLeft = fmodf(getAngle(12.5f, 12.5f) - getMyHeading() + 360, 360) > 180;
    for (int step = 0; step < dodgeSteps; step++) {
        if (toLeft)
            moveLeft();
        else
            moveRight();
    }
}

static void fight(float x, float y) {
    if (!doYouSeeMe(x, y)) {
        attackRanged(x, y);
        dodge();
        return;
    }
    turnTo(x, y);
    if (getDist(x, y) + backSteps * getMySpeed() / 10 > 9) {
        for (int step = 0; step < backSteps && getCloseEnemy(&x, &y); step++)
            moveBackwards();
        for (int step = 0; step < extraSteps; step++)
            moveBackwards();
    }
    for (int shot = 0; shot < volley; shot++) {
        dodge();
        getCloseEnemy(&x, &y);
        attackRanged(x, y);
    }
    dodge();
    lastHp = getMyHp();
    for (int step = 0; step < seekSteps && howManyEnemies() == 0; step++)
        moveTo(x, y);
}

static void answer(void) {
    turnToHeading(whereThatCameFrom());
    if (howManyEnemies() > 0)
        return;
    attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    dodge();
    for (int step = 0; step < 25 && howManyEnemies() == 0; step++)
        moveForward();
}

static void search(void) {
    static int ticks;
    if (++ticks % 12 < 6)
        turn(60);
    else
        moveTo(ticks / 150 % 2 ? 6 : 19, (ticks + 75) / 150 % 2 ? 6 : 19);
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y))
        fight(x, y);
    else if (wasHit)
        answer();
    else
        search();
}
