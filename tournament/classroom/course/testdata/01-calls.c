#include "gladCodeAPI.c"

void loop() {
    moveTo(20, 5);
}

void setup() {
}
