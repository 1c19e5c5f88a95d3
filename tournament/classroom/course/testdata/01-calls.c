#include "gladCodeAPI.c"

void setup() {
}

void loop() {
    moveTo(20, 5);
}
