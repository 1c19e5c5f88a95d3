#include "gladCodeAPI.c"

void loop() {
    if (getMyHp() < 50) {
        moveTo(3, 12);
    } else {
        moveTo(21, 12);
    }
}

void setup() {
}
