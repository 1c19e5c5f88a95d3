// Waits at the centre, and blocks when hit.
#include "gladcode2.h"

void setup() {
    setSTR(18);
    setINT(10);
}

void loop() {
    if (getBlockTimeLeft() == 0 && getLastHitTime() < 3)
        block();
    else
        moveTo(12.5, 12.5);
}
