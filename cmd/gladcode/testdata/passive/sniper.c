// Lands one arrow, then hides for good, so that sudden death spares it.
void setup(void) {
    setSTR(0);
    setAGI(10);
    setINT(5);
}

void loop(void) {
    static int hasShot;
    float x, y;
    if (getAmbushTimeLeft() < 0.15f) {
        ambush();
    } else if (hasShot) {
        moveRight();
    } else if (!getCloseEnemy(&x, &y)) {
        if (getDist(12.5f, 12.5f) > 2)
            moveTo(12.5f, 12.5f);
        else
            turn(50);
    } else if (getDist(x, y) > 3) {
        moveTo(x, y);
    } else {
        attackRanged(x, y);
        hasShot = 1;
        for (int step = 0; step < 3; step++)
            moveRight();
    }
}
