// Drifter, a first program: one look, and then two or three actions without another.
#include "gladCodeAPI.c"

void setup(void) {
    setSTR(5);
    setAGI(8);
    setINT(2);
}

void loop(void) {
    float x, y;
    upgradeAGI();
    if (getCloseEnemy(&x, &y)) {
        attackRanged(x, y);
        moveLeft();
    } else {
        moveTo(12.5f, 12.5f);
        turn(45);
        moveForward();
    }
}
