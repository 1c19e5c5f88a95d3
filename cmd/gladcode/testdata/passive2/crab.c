// Backs into the wall.
#include "gladcode2.h"

void setup() {
    setSTR(18);
    setAGI(10);
}

void loop() {
    stepBack();
}
