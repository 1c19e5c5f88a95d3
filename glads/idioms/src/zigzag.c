// Counts its steps to one side and the other, and looks around in between.
#include "gladCodeAPI.c"

int steps = 0;

void setup() {
    setSTR(2);
    setAGI(10);
    setINT(3);
}

void loop() {
    float x, y;
    steps++;
    if (steps % 20 < 10) moveLeft();
    else moveRight();
    if (howManyEnemies() > 1) moveBackwards();
    if (getCloseEnemy(&x, &y)) {
        turnTo(x, y);
        if (getDist(x, y) < 3) moveBackwards();
        if (steps % 4 == 0) attackRanged(x, y);
    } else {
        turn(-12);
        moveForward();
    }
}
