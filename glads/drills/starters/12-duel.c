#include "gladCodeAPI.c"

// Runs once, at the start.
void setup() {
    // Change these numbers.
    setSTR(5);
    setAGI(5);
}

// Runs again and again.
void loop() {
    // Add a third choice to these two.
    float x, y;
    if (getCloseEnemy(&x, &y)) {
        attackRanged(x, y);
    } else {
        turn(50);
    }
}
