#include "gladCodeAPI.c"

void loop() {
    int paces = getMyHp();
    for (int i = 0; i < paces; i++) {
        moveForward();
    }
    turn(90);
}

void setup() {
}
