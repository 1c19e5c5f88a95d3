// Rung 8, Champion: an arrow strikes what nobody sees. Remember where your enemy was,
// and keep shooting there when it vanishes or backs away.
#include "gladCodeAPI.c"

#define BLOCK_AP 25
#define BLIND_SHOTS 2

static float lastHp, lastX, lastY;
static int shotsLeft, ticks;

void setup(void) {
    setName("Champion");
    setSTR(10);
    setAGI(3);
    setINT(2);
    upgradeAGI();
}

static void fight(float x, float y) {
    lastX = x;
    lastY = y;
    shotsLeft = BLIND_SHOTS;

    // An attack takes 1.3 s, so renew a shield that would fall early in the next one.
    if (doYouSeeMe(x, y) && getBlockTimeLeft() < 0.95f && getMyAp() >= BLOCK_AP)
        block();
    else if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else
        attackRanged(x, y);
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    if (howManyEnemies() == 0)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 30 && howManyEnemies() == 0; step++) {
        if (step < 7)
            moveLeft();
        else
            moveForward();
    }
}

static void search(void) {
    static const struct { float x, y; } posts[] = {{7, 7}, {18, 7}, {18, 18}, {7, 18}};
    int post = ++ticks / 120 % 4;
    if (ticks % 12 < 6)
        turn(60);
    else
        moveTo(posts[post].x, posts[post].y);
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y)) {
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
