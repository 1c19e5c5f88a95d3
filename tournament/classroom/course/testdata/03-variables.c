#include "gladCodeAPI.c"

void loop() {
    float x = getMyX();
    float y = getMyY();
    teleport(12, 12);
    teleport(x, y);
}

void setup() {
}
