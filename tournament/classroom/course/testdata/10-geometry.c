#include "gladCodeAPI.c"

void loop() {
    float x = getMyX();
    float y = getMyY();
    float wayX = 12 - x;
    float wayY = 12 - y;
    teleport(x + wayX / 2, y + wayY / 2);
    teleport(x + wayX * 2, y + wayY * 2);
}

void setup() {
}
