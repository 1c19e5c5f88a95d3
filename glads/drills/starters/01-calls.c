#include "gladCodeAPI.c"

// Runs once, at the start.
void setup() {
}

// Runs again and again.
void loop() {
    // Type your lines below this one.

}
