// Lands one arrow, then hides, and saves its AP by hiding again only when it is hurt or sees somebody.
void setup(void) {
    setSTR(0);
    setAGI(10);
    setINT(5);
}

void loop(void) {
    static int hasShot;
    float x, y;
    static float lastHp;
    int inDanger = !hasShot || getMyHp() < lastHp || howManyEnemies() > 0;
    lastHp = getMyHp();
    if (inDanger && getAmbushTimeLeft() < 0.15f && getMyAp() >= 35) {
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
