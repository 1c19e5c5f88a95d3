#include "gladCodeAPI.c"

// Runs once, at the start.
void setup() {
    setSTR(5);
    setAGI(5);
}

// Runs again and again.
void loop() {
    // Type your lines below this one.

}
