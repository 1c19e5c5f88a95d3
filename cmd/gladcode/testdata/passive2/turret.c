// Shoots at the centre without looking.
#include "gladcode2.h"

void setup() {
    setSTR(18);
    setAGI(10);
}

void loop() {
    attackRanged(12.3, 12.3);
}
