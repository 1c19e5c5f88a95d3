// Brute, a warrior: no shield and no bow. It prowls from one side wall to the
// other, rushes the weakest enemy that it sees, and hits it.
#include "gladCodeAPI.c"

static float lastHp;

void setup(void) {
    setName("Brute");
    setSTR(10);
    setAGI(5);
    upgradeAGI();
    srand(time(NULL));
}

// Looks all round after every two steps, so that it seldom walks into a crowd.
static void prowl(void) {
    static int ticks, goalX, goalY;
    if (ticks % 160 == 0) {
        goalX = rand() % 2 ? 2 : 23;
        goalY = 3 + rand() % 20;
    }
    if (ticks++ % 8 >= 2)
        turn(60);
    else
        moveTo(goalX, goalY);
}

// Runs at an unseen enemy, a little to one side of its line of fire.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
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

    if (getCloseEnemy(&x, &y) && getDist(x, y) <= 1) {
        attackMelee(x, y);
    } else if (getLowHp(&x, &y)) {
        lockOnTarget(x, y);
        if (getMyAp() >= 10 && getDist(x, y) > 3)
            charge();
        else
            moveTo(x, y);
    } else if (wasHit) {
        answer();
    } else {
        prowl();
    }
}
