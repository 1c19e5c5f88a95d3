// Dancer, several actions a loop: sidesteps between blows, and loops on its steps.
#include "gladCodeAPI.c"

void setup(void) {
    setSTR(7);
    setAGI(6);
    setINT(2);
}

void loop(void) {
    float x, y;
    while (!getCloseEnemy(&x, &y)) {
        moveTo(12.5f, 12.5f);
        if (getDist(12.5f, 12.5f) < 2)
            turn(50);
    }
    if (getBlockTimeLeft() == 0)
        block();
    for (int step = 0; step < 5 && getDist(x, y) > 1; step++)
        moveTo(x, y);
    if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else
        attackRanged(x, y);
    moveLeft();
    moveLeft();
    turnTo(x, y);
}
