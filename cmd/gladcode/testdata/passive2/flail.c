// Swings at the centre without looking.
#include "gladcode2.h"

void setup() {
    setSTR(18);
    setAGI(10);
}

void loop() {
    upgradeSTR(5);
    if (getDist(12.5, 12.5) > 0.5)
        moveTo(12.5, 12.5);
    else
        attackMelee();
}
