// Flanker: a block works in full only toward the front. While your enemy is busy with
// its last action, step out of its sight, and strike it from the side.
#include "gladCodeAPI.c"

#define BLOCK_AP 25
#define CHARGE_AP 10

static const float near = 3;          // tune 0.6..5
static const float flank = 70;        // tune 25.0..150
static const int mostSteps = 7;       // tune 1..25
static const float chargeFrom = 1.58; // tune 1.5..9
static const int blindShots = 2;      // tune 0..4
static const float renewAt = 0.05;    // tune 0.05..1.5

static float lastHp, lastX, lastY;
static int steps, shotsLeft;

void setup(void) {
    setName("Flanker");
    setSTR(10);
    setAGI(4);
    setINT(1);
    upgradeINT();
}

// Returns how many degrees to the right of the target's heading you stand; negative is to its left.
static float offItsHeading(float x, float y) {
    return fmodf(getAngle(x, y) - getLockedTargetHeading() + 360, 360) - 180;
}

static void fight(float x, float y) {
    float off = offItsHeading(x, y), paces = getDist(x, y);
    lastX = x, lastY = y, shotsLeft = paces > 1 ? blindShots : 0;
    if (doYouSeeMe(x, y) && getBlockTimeLeft() < renewAt && getMyAp() >= BLOCK_AP) {
        block();
    } else if (paces > chargeFrom && getMyAp() >= BLOCK_AP + CHARGE_AP) {
        charge();
    } else if (paces <= near && fabsf(off) < flank && steps++ < mostSteps) {
        // A step to the side carries the target out of your own sight, unless you turn with it.
        if (fabsf(fmodf(getAngle(x, y) - getMyHeading() + 540, 360) - 180) > 15)
            turnTo(x, y);
        else if (off > 0)
            moveLeft();
        else
            moveRight();
    } else {
        steps = 0;
        if (paces <= 1)
            attackMelee(x, y);
        else
            attackRanged(x, y);
    }
}

// Goes after an unseen enemy at a slant, which keeps you out of its line of fire.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    if (howManyEnemies() == 0 && getBlockTimeLeft() == 0)
        block();
    for (int step = 0; step < 36 && howManyEnemies() == 0; step++) {
        if (step % 3 == 0)
            moveLeft();
        else
            moveForward();
    }
}

static void search(void) {
    static int ticks;
    if (++ticks % 16 < 6)
        turn(60);
    else
        moveTo(ticks / 150 % 2 ? 8 : 17, (ticks + 75) / 150 % 2 ? 8 : 17);
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y) && lockOnTarget(x, y)) {
        fight(x, y);
    } else if (shotsLeft > 0) {
        shotsLeft--;
        attackRanged(lastX, lastY);
    } else if (wasHit) {
        answer();
    } else {
        search();
    }
}
