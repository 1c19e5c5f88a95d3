#include "gladCodeAPI.c"

void loop() {
    float x = getMyX();
    float y = getMyY();
    while (getDist(12, 12) > 0) {
        moveTo(12, 12);
    }
    while (getDist(x, y) > 0) {
        moveTo(x, y);
    }
}

void setup() {
}
