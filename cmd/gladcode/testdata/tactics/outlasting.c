// Waits at the wall, blocks when hurt, and shoots just a few arrows, for sudden death to spare it.

static const int arrows = 5;      // tune 0..5
static const float radius = 17.7; // tune 1.0..18
static const float hideAp = 90.0; // tune 35.0..310
static const int steps = 12;      // tune 0..12

void setup(void) {
    setSTR(8);
    setAGI(1);
    setINT(6);
}

void loop(void) {
    static int shot;
    static float lastHp;
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();
    if (wasHit) {
        turnToHeading(whereThatCameFrom());
        if (getMyAp() >= hideAp)
            ambush();
        else if (getBlockTimeLeft() < 1)
            block();
        for (int step = 0; step < steps; step++)
            moveLeft();
    } else if (shot < arrows && getCloseEnemy(&x, &y)) {
        shot++;
        attackRanged(x, y);
    } else if (getDist(12.5f, 12.5f) < radius) {
        moveTo(getMyX() < 12.5f ? 0 : 25, getMyY() < 12.5f ? 0 : 25);
    } else {
        turn(60);
    }
}
