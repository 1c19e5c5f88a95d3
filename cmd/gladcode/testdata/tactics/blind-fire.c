// Never looks. Shoots where the last hit came from, or else round the centre.

static const float fireAp = 243.0; // tune 20.0..310
static const float blockAp = 70.0; // tune 25.0..310
static const float spread = 24.0;  // tune 0.0..180
static const float range = 15.0;   // tune 2.0..15
static const int answers = 4;      // tune 0..12
static const int steps = 0;        // tune 0..12

void setup(void) {
    setSTR(10);
    setAGI(3);
    setINT(2);
}

void loop(void) {
    static float lastHp;
    static int answersLeft;
    if (getMyHp() < lastHp)
        answersLeft = answers;
    lastHp = getMyHp();
    float degrees = answersLeft-- > 0 ? whereThatCameFrom() : getAngle(12.5f, 12.5f) + spread * (rand() % 201 - 100) / 100;
    float x = getMyX() + range * sinf(degrees * M_PI / 180), y = getMyY() - range * cosf(degrees * M_PI / 180);
    if (getBlockTimeLeft() == 0 && getMyAp() >= blockAp)
        block();
    if (getMyAp() >= fireAp)
        fireball(x, y);
    else
        attackRanged(x, y);
    for (int step = 0; step < steps; step++)
        moveLeft();
}
