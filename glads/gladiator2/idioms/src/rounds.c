// Walks a square, and moves on to the next corner when moveTo says that it has arrived.
#include "gladcode2.h"

float xs[] = {7, 18, 18, 7}, ys[] = {7, 7, 18, 18};
int next = 0;

void setup() {
    setSTR(7);
    setAGI(16);
    setINT(9);
}

void loop() {
    upgradeAGI(5);
    if (getSafeRadius() < 8) {
        if (moveTo(12.5, 12.5)) turnLeft(40);
    } else if (moveTo(xs[next], ys[next])) {
        next = (next + 1) % 4;
    }
    if (getLowHp() && getDistToTarget() < 6) attackRanged(getTargetX(), getTargetY());
}
