#include "gladCodeAPI.c"

void setup() {
}

void loop() {
    int paces = getMyHp();
    for (int i = 0; i < paces; i++) {
        moveForward();
    }
    turn(90);
}
