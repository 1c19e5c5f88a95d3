// Rung 1, Post: stands still. To beat it, find it and hit it.
#include "gladcode2.h"

// The attributes must cost exactly 50. The first six points of each cost 1, the next
// six cost 2, and so on.
void setup(void) {
    setName("Post");
    setSTR(21);
    setAGI(1);
    setINT(1);
}

// A loop that starts no action lets a tick go by.
void loop(void) {
}
