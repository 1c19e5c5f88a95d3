#include "gladCodeAPI.c"

void walk(int paces) {
    for (int i = 0; i < paces; i++) {
        moveForward();
    }
    turn(90);
}

void loop() {
    walk(getMyHp());
    walk(9);
    walk(12);
    walk(5);
    walk(7);
}

void setup() {
}
