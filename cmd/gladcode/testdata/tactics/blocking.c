// Keeps its block up for ever, and attacks whoever it sees.

static const float renewAt = 0.05;      // tune 0.05..2
static const float chargeWithin = 2.08; // tune 0.0..9
static const float post = 10.3;         // tune 0.5..11
static const float sweep = 57.9;        // tune 10.0..60

void setup(void) {
    setSTR(10);
    setAGI(3);
    setINT(2);
}

void loop(void) {
    static float lastHp;
    float x, y;
    if (getBlockTimeLeft() < renewAt && getMyAp() >= 25) {
        block();
    } else if (getCloseEnemy(&x, &y) && lockOnTarget(x, y)) {
        if (getDist(x, y) <= 1)
            attackMelee(x, y);
        else if (getDist(x, y) < chargeWithin && getMyAp() >= 35)
            charge();
        else
            attackRanged(x, y);
    } else if (getMyHp() < lastHp) {
        lastHp = getMyHp();
        turnToHeading(whereThatCameFrom());
        for (int step = 0; step < 20 && howManyEnemies() == 0; step++)
            moveForward();
    } else {
        lastHp = getMyHp();
        if (getDist(12.5f, 12.5f) > post)
            moveTo(12.5f, 12.5f);
        else
            turn(sweep);
    }
}
