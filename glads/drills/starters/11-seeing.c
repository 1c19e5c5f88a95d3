#include "gladCodeAPI.c"

// Runs again and again.
void loop() {
    // Type your lines below this one.

}

// Runs once, at the start.
void setup() {
    setSTR(5);
    setAGI(10);
}
