#include "gladCodeAPI.c"

void loop() {
    moveTo(getMyHp(), getMyAp());
}

void setup() {
}
