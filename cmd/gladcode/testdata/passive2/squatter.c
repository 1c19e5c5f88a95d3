// Waits where the gas comes last.
#include "gladcode2.h"

void setup() {
    setSTR(21);
    setAGI(2);
}

void loop() {
    moveTo(12.5, 12.5);
}
