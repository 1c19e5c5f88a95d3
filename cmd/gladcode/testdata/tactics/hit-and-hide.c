// Shoots from hiding, steps aside, hides again, and waits for the AP to repeat it.

static const float near = 4.14;    // tune 0.6..9
static const float restedAp = 0.0; // tune 0.0..200
static const int firstSteps = 0;   // tune 0..10
static const int hiddenSteps = 15; // tune 0..40
static const float post = 4.51;    // tune 0.5..10

void setup(void) {
    setSTR(7);
    setAGI(5);
    setINT(3);
}

void loop(void) {
    float x, y;
    if (getAmbushTimeLeft() < 0.15f && getMyAp() >= 35) {
        ambush();
    } else if (!getCloseEnemy(&x, &y)) {
        if (getDist(12.5f, 12.5f) > post)
            moveTo(12.5f, 12.5f);
        else
            turn(50);
    } else if (getDist(x, y) > near) {
        moveTo(x, y);
    } else if (getMyAp() < restedAp && getAmbushTimeLeft() > 0) {
        turnTo(x, y);
        moveRight();
    } else {
        attackRanged(x, y);
        for (int step = 0; step < firstSteps; step++)
            moveRight();
        ambush();
        for (int step = 0; step < hiddenSteps && getAmbushTimeLeft() > 0.15f; step++)
            moveRight();
    }
}
