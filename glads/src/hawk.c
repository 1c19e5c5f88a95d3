// Hawk, an archer: patrols a square, shoots from afar and backs off between arrows.
#include "gladCodeAPI.c"

static const struct { float x, y; } posts[] = {{7, 7}, {18, 7}, {18, 18}, {7, 18}};
static int post;

void setup(void) {
    setName("Hawk");
    setSTR(6);
    setAGI(9);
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

void loop(void) {
    float x, y;
    if (!getCloseEnemy(&x, &y)) {
        patrol();
        return;
    }
    attackRanged(x, y);

    // An enemy that is looking elsewhere is best shot from the edge of sight.
    if (getCloseEnemy(&x, &y) && getDist(x, y) < 7 && !doYouSeeMe(x, y)) {
        moveBackwards();
        moveBackwards();
    }
}
