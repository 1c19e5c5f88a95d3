// Dodger: an arrow flies 15 paces, and to where you stood. Back out of sight, shoot at
// the mark, and step aside before the answer comes. Stand and fight only when caught.
#include "gladCodeAPI.c"

#define BLOCK_AP 25

static const int volley = 2;           // tune 1..5
static const int dodgeSteps = 5;       // tune 1..8
static const int backSteps = 9;        // tune 8..30
static const int blindShots = 1;       // tune 0..4
static const float standBelowHp = 142; // tune 0.0..270
static const float patrol = 3.03;      // tune 1.0..9

static float lastHp, lastX, lastY;
static int shotsLeft;

void setup(void) {
    setName("Dodger");
    setSTR(10);
    setAGI(5);
    setINT(0);
    upgradeAGI();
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

static void stand(float x, float y) {
    lastX = x, lastY = y, shotsLeft = blindShots;
    if (doYouSeeMe(x, y) && getBlockTimeLeft() == 0 && getMyAp() >= BLOCK_AP)
        block();
    else if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else
        attackRanged(x, y);
}

static void kite(float x, float y) {
    turnTo(x, y);
    for (int step = 0; step < backSteps && getCloseEnemy(&x, &y); step++)
        moveBackwards();
    if (howManyEnemies() > 0) {
        stand(x, y);
        return;
    }
    for (int shot = 0; shot < volley && howManyEnemies() == 0; shot++) {
        dodge();
        attackRanged(x, y);
    }
    dodge();
    lastHp = getMyHp();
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
    if (++ticks % 16 < 6)
        turn(60);
    else
        moveTo(12.5f + (ticks / 150 % 2 ? patrol : -patrol), 12.5f + ((ticks + 75) / 150 % 2 ? patrol : -patrol));
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y)) {
        int canLeaveSight = getDist(x, y) + backSteps * getMySpeed() / 10 > 9 && getDist(12.5f, 12.5f) < 12;
        if (canLeaveSight && getMyHp() >= standBelowHp && !areYouAMage(x, y)) // a sidestep does not clear a burst of fire
            kite(x, y);
        else
            stand(x, y);
    } else if (shotsLeft > 0) {
        shotsLeft--;
        attackRanged(lastX, lastY);
    } else if (wasHit) {
        answer();
    } else {
        search();
    }
}
