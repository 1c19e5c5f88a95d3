// Shoots a few arrows, for sudden death to spare it, and otherwise runs from whoever it sees.

static const int arrows = 3;      // tune 0..3
static const float away = 126.0;  // tune 60.0..180
static const int steps = 12;      // tune 1..60
static const float radius = 17.0; // tune 3.0..17

void setup(void) {
    setSTR(9);
    setAGI(1);
    setINT(5);
}

void loop(void) {
    static int shot;
    static float lastHp;
    float x, y;
    int wasHit = getMyHp() < lastHp, sees = getCloseEnemy(&x, &y);
    lastHp = getMyHp();
    if (sees && shot++ < arrows)
        attackRanged(x, y);
    if (!sees && !wasHit) {
        turn(60);
        return;
    }
    turnToHeading((sees ? getAngle(x, y) : whereThatCameFrom()) + away);
    for (int step = 0; step < steps; step++) {
        if (getDist(12.5f, 12.5f) > radius && step % 5 == 0)
            turnToHeading(getAngle(12.5f, 12.5f) - 80);
        moveForward();
    }
}
