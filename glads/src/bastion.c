// Bastion, a warrior: walks the rounds of four posts, and fights from behind a shield.
#include "gladCodeAPI.c"

static const struct { float x, y; } posts[] = {{6, 6}, {19, 6}, {19, 19}, {6, 19}};
static int post, ticks;
static float lastHp;

void setup(void) {
    setName("Bastion");
    setSTR(10);
    setAGI(2);
    setINT(3);
    upgradeAGI();
    srand(time(NULL));
    post = rand() % 4;
}

static void patrol(void) {
    // The ring wall may hide a post, so Bastion also gives up on it after a while.
    if (++ticks % 200 == 0 || getDist(posts[post].x, posts[post].y) < 1)
        post = (post + 1) % 4;
    if (ticks % 20 < 5)
        turn(60);
    else
        moveTo(posts[post].x, posts[post].y);
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 38 && howManyEnemies() == 0; step++) {
        if (step < 8)
            moveLeft();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (wasHit && getBlockTimeLeft() == 0 && getMyAp() >= 25) {
        block();
        turnToHeading(whereThatCameFrom());
    } else if (getCloseEnemy(&x, &y)) {
        if (getDist(x, y) <= 1)
            attackMelee(x, y);
        else
            attackRanged(x, y);
    } else if (wasHit) {
        answer();
    } else {
        patrol();
    }
}
