// Rung 1, Post: stands still. To beat it, find it and hit it.
#include "gladCodeAPI.c"

// A gladiator has up to 15 points to share. Strength buys hp, so nobody outlasts
// Post by doing nothing.
void setup(void) {
    setName("Post");
    setSTR(10);
}

// A loop that starts no action lets a tick go by.
void loop(void) {
}
