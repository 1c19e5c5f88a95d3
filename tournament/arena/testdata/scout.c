// Scout, sense-heavy: learns all it can about the enemy before each shot or step.
#include "gladCodeAPI.c"

void setup(void) {
    setSTR(5);
    setAGI(8);
    setINT(2);
}

void loop(void) {
    float x, y, weakX, weakY;
    if (howManyEnemies() == 0 || !getCloseEnemy(&x, &y)) {
        if (getDist(12.5f, 12.5f) > 3)
            moveTo(12.5f, 12.5f);
        else
            turn(40);
        return;
    }
    getLowHp(&weakX, &weakY);
    if (getDist(x, y) > 3 && getEnemyHealth(weakX, weakY) < 0.5f)
        x = weakX, y = weakY;
    lockOnTarget(x, y);
    int threatened = doYouSeeMe(x, y) && areYouAWarrior(x, y) && getLockedTargetSpeed() < getMySpeed();
    int cornered = getMyX() < 2 || getMyX() > 23 || getMyY() < 2 || getMyY() > 23;
    if (threatened && !cornered && getDist(x, y) < 4)
        moveBackwards();
    else if (getMyAp() >= 15 && getMyHp() > 50)
        assassinate();
    else
        attackRanged(x, y);
}
