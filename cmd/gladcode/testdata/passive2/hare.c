// Runs round the edge of the gas.
#include "gladcode2.h"

void setup() {
    setSTR(6);
    setAGI(20);
}

void loop() {
    float paces = fmin(getSafeRadius() - 0.6, 12), angle = atan2(getY() - 12.5, getX() - 12.5) + 0.3;
    moveTo(12.5 + paces * cos(angle), 12.5 + paces * sin(angle));
}
