// Throws fire at the centre without looking.
#include "gladcode2.h"

void setup() {
    setSTR(10);
    setINT(18);
}

void loop() {
    upgradeINT(5);
    fireball(12.5, 12.5);
}
