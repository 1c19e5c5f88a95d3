// Ram, a warrior: raises its shield, charges the nearest enemy and stays on it.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Ram");
    setSTR(9);
    setAGI(4);
    setINT(2);
    upgradeAGI();
}

static float lastHp;

static void fight(float x, float y) {
    float distance = getDist(x, y);
    int threatened = distance < 2 || !areYouAWarrior(x, y);

    // A block costs 25 AP. Keep 10 more for the charge.
    if (threatened && getBlockTimeLeft() == 0 && getMyAp() >= 35 && doYouSeeMe(x, y))
        block();
    else if (distance <= 1)
        attackMelee(x, y);
    else if (distance > 1.5f && getMyAp() >= 10)
        charge();
    else
        moveTo(x, y);
}

static void search(int wasHit) {
    if (wasHit) {
        turnToHeading(whereThatCameFrom());
        moveForward();
    } else if (getDist(screenW / 2, screenH / 2) > 2) {
        moveTo(screenW / 2, screenH / 2);
    } else {
        turn(50);
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y) && lockOnTarget(x, y))
        fight(x, y);
    else
        search(wasHit);
}
