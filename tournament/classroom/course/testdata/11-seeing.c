#include "gladCodeAPI.c"

void setup() {
    setSTR(5);
    setAGI(5);
}

void loop() {
    float x, y;
    if (getCloseEnemy(&x, &y)) {
        attackRanged(x, y);
    } else {
        turn(50);
    }
}
