// Throws fire at whoever it sees, and jumps away from them and from every hit.

static const int fireballs = 2;   // tune 0..4
static const float near = 8.97;   // tune 0.0..9
static const float radius = 12.4; // tune 2.0..12.5
static const float leap = 0.92;   // tune 0.5..3.14

void setup(void) {
    setSTR(5);
    setAGI(0);
    setINT(10);
}

void loop(void) {
    static float lastHp;
    float x, y;
    int wasHit = getMyHp() < lastHp, sees = getCloseEnemy(&x, &y);
    for (int shot = 0; sees && shot < fireballs; shot++)
        fireball(x, y);
    if (wasHit || (sees && getDist(x, y) < near)) {
        float angle = atan2f(getMyY() - 12.5f, getMyX() - 12.5f) + leap;
        teleport(12.5f + radius * cosf(angle), 12.5f + radius * sinf(angle));
    }
    lastHp = getMyHp();
    if (howManyEnemies() == 0)
        turn(60);
}
