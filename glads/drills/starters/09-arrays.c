#include "gladCodeAPI.c"

// Runs once, at the start.
void setup() {
}

// Runs again and again.
void loop() {
    int door = getMyAp();
    // Type your lines below this one.

}
