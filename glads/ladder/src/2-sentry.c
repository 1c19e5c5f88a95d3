// Rung 2, Sentry: you see only what is ahead, so turn until somebody is there.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Sentry");
    setSTR(3);
    setAGI(2);
}

void loop(void) {
    float x, y;
    // A finder says whether it saw an enemy, and puts its position in x and y.
    if (!getCloseEnemy(&x, &y))
        turn(50);
    else if (getDist(x, y) <= 1)
        attackMelee(x, y);
    else
        moveTo(x, y);
}
