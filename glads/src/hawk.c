// Hawk, an archer. Arrows fly 15 paces and eyes see only 9, so it marks where an
// enemy stands, backs out of sight and shoots at the mark.
#include "gladCodeAPI.c"

#define SIGHT 9

static const struct { float x, y; } posts[] = {{8, 8}, {17, 8}, {17, 17}, {8, 17}};
static int post;

void setup(void) {
    setName("Hawk");
    setSTR(7);
    setAGI(8);
    upgradeAGI();
}

static void patrol(void) {
    for (int look = 0; look < 7; look++) {
        turn(52);
        if (howManyEnemies() > 0)
            return;
    }
    for (int step = 0; step < 10 && howManyEnemies() == 0; step++)
        moveTo(posts[post].x, posts[post].y);
    if (getDist(posts[post].x, posts[post].y) < 1)
        post = (post + 1) % 4;
}

static void snipe(float x, float y) {
    turnTo(x, y);
    for (int step = 0; step < 8 && getCloseEnemy(&x, &y); step++)
        moveBackwards();
    attackRanged(x, y);
    for (int step = 0; step < 4 && howManyEnemies() == 0; step++)
        moveForward();
}

void loop(void) {
    float x, y;
    if (!getCloseEnemy(&x, &y))
        patrol();
    else if (getDist(x, y) > SIGHT - 0.8f && doYouSeeMe(x, y))
        snipe(x, y);
    else
        attackRanged(x, y);
}
