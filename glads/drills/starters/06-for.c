#include "gladCodeAPI.c"

// Runs again and again.
void loop() {
    int paces = getMyHp();  // int is for whole numbers.
    // Type your lines below this one.

}

// Runs once, at the start.
void setup() {
}
