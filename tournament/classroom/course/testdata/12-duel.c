#include "gladCodeAPI.c"

void loop() {
    float x, y;
    if (getCloseEnemy(&x, &y)) {
        attackRanged(x, y);
    } else if (getDist(12, 12) > 1) {
        moveTo(12, 12);
    } else {
        turn(50);
    }
}

void setup() {
    setSTR(10);
    setAGI(5);
}
