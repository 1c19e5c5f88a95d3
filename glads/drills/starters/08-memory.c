#include "gladCodeAPI.c"

// Variables to remember go below this line.


// Walks ahead, then turns right.
void walk(int paces) {
    for (int i = 0; i < paces; i++) {
        moveForward();
    }
    turn(90);
}

// Runs again and again.
void loop() {
    int extra = 0;
    walk(getMyHp() + extra);
    extra = extra + 1;
}

// Runs once, at the start.
void setup() {
}
