// Hides, stuns, throws darts at the stunned, and starts again.

static const float near = 0.6;  // tune 0.6..9
static const int darts = 0;     // tune 0..3
static const int arrows = 0;    // tune 0..3
static const int steps = 2;     // tune 0..10
static const float post = 10.0; // tune 0.5..11

void setup(void) {
    setSTR(10);
    setAGI(5);
    setINT(0);
}

void loop(void) {
    float x, y;
    if (!getCloseEnemy(&x, &y) || !lockOnTarget(x, y)) {
        if (getDist(12.5f, 12.5f) > post)
            moveTo(12.5f, 12.5f);
        else
            turn(55);
    } else if (getAmbushTimeLeft() == 0 && getMyAp() >= 35) {
        ambush();
        for (int step = 0; step < steps; step++)
            moveLeft();
    } else if (getAmbushTimeLeft() > 0.15f && getDist(x, y) > near) {
        moveTo(x, y);
    } else {
        attackRanged(x, y);
        for (int dart = 0; dart < darts; dart++)
            assassinate();
        for (int arrow = 0; arrow < arrows; arrow++)
            attackRanged(x, y);
    }
}
