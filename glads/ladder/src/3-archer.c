// Rung 3, Archer: an arrow needs no walk, so shoot as soon as you see.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Archer");
    setSTR(8);
    setAGI(5);
}

void loop(void) {
    float x, y;
    if (getCloseEnemy(&x, &y))
        attackRanged(x, y);
    else if (getDist(screenW / 2, screenH / 2) > 1)
        moveTo(screenW / 2, screenH / 2);
    else
        turn(50);
}
