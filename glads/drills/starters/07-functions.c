#include "gladCodeAPI.c"

// Type your function below this line.


// Runs again and again.
void loop() {
    int paces = getMyHp();
    for (int i = 0; i < paces; i++) {
        moveForward();
    }
    turn(90);
}

// Runs once, at the start.
void setup() {
}
