#include "gladCodeAPI.c"

void loop() {
    float x, y;
    if (getCloseEnemy(&x, &y)) {
        attackRanged(x, y);
    } else {
        turn(50);
    }
}

void setup() {
    setSTR(5);
    setAGI(10);
}
