#include "gladCodeAPI.c"

void loop() {
    int door = getMyAp();
    int xs[] = {15, 3, 21, 9, 23, 6, 18, 1, 12, 20};
    moveTo(xs[door], 3);
}

void setup() {
}
