// Assassinates from hiding, and waits unseen for the AP to do it again.
void setup(void) {
    setSTR(0);
    setAGI(10);
    setINT(5);
}

static void sidestep(int steps) {
    while (steps-- > 0)
        moveRight();
}

void loop(void) {
    float x, y;
    if (getAmbushTimeLeft() < 0.15f) {
        ambush();
    } else if (!getCloseEnemy(&x, &y)) {
        if (getDist(12.5f, 12.5f) > 2)
            moveTo(12.5f, 12.5f);
        else
            turn(50);
    } else if (getDist(x, y) > 2.2f) {
        moveTo(x, y);
    } else if (getMyAp() < 90) {
        turnTo(x, y);
        sidestep(1);
    } else {
        lockOnTarget(x, y);
        assassinate();
        sidestep(3);
        ambush();
        sidestep(20);
    }
}
