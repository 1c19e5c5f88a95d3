#include "gladCodeAPI.c"

void setup() {
}

void loop() {
    moveTo(getMyHp(), getMyAp());
}
