// Runs from corner to corner, and shoots at whoever it sees after a step.
#include "gladCodeAPI.c"

int corner = 0;

void setup() {
    setSTR(4);
    setAGI(9);
    setINT(2);
}

void loop() {
    float x, y;
    if (corner == 0) moveTo(3, 3);
    if (corner == 1) moveTo(22, 3);
    if (corner == 2) moveTo(22, 22);
    if (corner == 3) moveTo(3, 22);
    if (getMyX() < 4 && getMyY() < 4) corner = 1;
    if (getMyX() > 21 && getMyY() < 4) corner = 2;
    if (getMyX() > 21 && getMyY() > 21) corner = 3;
    if (getMyX() < 4 && getMyY() > 21) corner = 0;
    if (getCloseEnemy(&x, &y) && getDist(x, y) < 5) attackRanged(x, y);
}
