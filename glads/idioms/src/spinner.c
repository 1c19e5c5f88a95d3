// Spins on the spot, with a rule for each kind of enemy that it may find.
#include "gladCodeAPI.c"

void setup() {
    setSTR(3);
    setAGI(3);
    setINT(9);
}

void loop() {
    float x, y;
    upgradeINT();
    if (getHighHp(&x, &y)) {
        if (areYouAWarrior(x, y) && getDist(x, y) < 2 && getMyAp() > 30) teleport(25 - x, 25 - y);
        else if (areYouAMage(x, y) && doYouSeeMe(x, y)) moveRight();
        else if (getEnemyHealth(x, y) > 0.3 && getMyAp() > 20 && getDist(x, y) > 3) fireball(x, y);
        else attackRanged(x, y);
    } else {
        turn(10);
    }
}
