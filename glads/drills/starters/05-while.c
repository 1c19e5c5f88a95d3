#include "gladCodeAPI.c"

// Runs once, at the start.
void setup() {
}

// Runs again and again.
void loop() {
    float x = getMyX();
    float y = getMyY();
    // Type your lines below this one.

}
