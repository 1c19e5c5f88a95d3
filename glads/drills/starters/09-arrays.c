#include "gladCodeAPI.c"

// Runs again and again.
void loop() {
    int door = getMyAp();
    // Type your lines below this one.

}

// Runs once, at the start.
void setup() {
}
