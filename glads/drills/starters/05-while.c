#include "gladCodeAPI.c"

// Runs again and again.
void loop() {
    float x = getMyX();
    float y = getMyY();
    // Type your lines below this one.

}

// Runs once, at the start.
void setup() {
}
