// Teleports away when hit.
#include "gladcode2.h"

void setup() {
    setSTR(10);
    setINT(18);
}

void loop() {
    if (getHit() || !isSafeHere()) {
        float paces = fmin(getSafeRadius() - 1, 11), angle = rand() % 628 / 100.0;
        teleport(12.5 + paces * cos(angle), 12.5 + paces * sin(angle));
    }
}
