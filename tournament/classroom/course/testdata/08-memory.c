#include "gladCodeAPI.c"

int extra = 0;

void walk(int paces) {
    for (int i = 0; i < paces; i++) {
        moveForward();
    }
    turn(90);
}

void loop() {
    walk(getMyHp() + extra);
    extra = extra + 1;
}

void setup() {
}
