// Hides whenever it can, and keeps just clear of the gas.
#include "gladcode2.h"

void setup() {
    setAGI(18);
    setINT(10);
}

void loop() {
    if (getAmbushTimeLeft() == 0 && getAp() >= 70)
        ambush();
    else if (getDist(12.5, 12.5) < getSafeRadius() - 1)
        moveTo(0, 0);
    else
        moveTo(12.5, 12.5);
}
