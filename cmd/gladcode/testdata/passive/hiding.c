// Never attacks. Circles the centre, and hides when it is hurt or an enemy is near.

static const float near = 6.28;    // tune 0.0..9
static const float radius = 12.6;  // tune 0.0..17
static const float spareAp = 77.0; // tune 35.0..310
static const int steps = 19;       // tune 0..20

void setup(void) {
    setSTR(5);
    setAGI(5);
    setINT(5);
}

void loop(void) {
    static float lastHp;
    float x, y;
    int inDanger = getMyHp() < lastHp || (getCloseEnemy(&x, &y) && getDist(x, y) < near);
    lastHp = getMyHp();
    if (getAmbushTimeLeft() < 0.15f && getMyAp() >= (inDanger ? 35 : spareAp))
        ambush();
    turnTo(12.5f, 12.5f);
    if (getDist(12.5f, 12.5f) > radius)
        moveForward();
    else
        moveBackwards();
    for (int step = 0; step < steps; step++)
        moveLeft();
}
