// Does nothing, with all the hp there is.
#include "gladcode2.h"

void setup() {
    setSTR(21);
    setAGI(2);
}

void loop() {
}
