// Remembers its hit points, and has a helper function for each mood.
#include "gladCodeAPI.c"

float lastHp;
int fleeing;

void setup() {
    setSTR(5);
    setAGI(7);
    setINT(3);
}

int wasHit() {
    int hit = getMyHp() < lastHp;
    lastHp = getMyHp();
    return hit;
}

void flee() {
    moveBackwards();
    if (getMyX() < 1 || getMyX() > 24 || getMyY() < 1 || getMyY() > 24) turn(90);
    fleeing--;
}

void hunt() {
    float x, y;
    if (getLowHp(&x, &y)) {
        lockOnTarget(x, y);
        if (getAmbushTimeLeft() > 0 && getMyAp() > 15) assassinate();
        else if (getDist(x, y) > 5) moveTo(x, y);
        else attackRanged(x, y);
    } else {
        moveForward();
        turn(4);
    }
}

void loop() {
    if (wasHit()) {
        turnToHeading(whereThatCameFrom());
        if (getMyAp() > 50 && getAmbushTimeLeft() == 0) ambush();
        fleeing = 12;
    }
    if (fleeing > 0) flee();
    else hunt();
}
