// Waits at the wall until the gas drives it in.
#include "gladcode2.h"

void setup() {
    setSTR(21);
    setAGI(2);
}

void loop() {
    if (getDist(12.5, 12.5) > getSafeRadius() - 0.5)
        moveTo(12.5, 12.5);
    else if (getSimTime() < 40)
        stepBack();
}
