// Shadow: a dart hurts most when its target does not see you. Come close in hiding,
// and then keep to the target's blind side, since its eyes cover only 60 degrees.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35
#define ASSASSINATE_AP 15

static const float near = 1.77;       // tune 0.7..4
static const float blind = 62.0;      // tune 30.0..170
static const float hideBeyond = 2.01; // tune 0.5..9
static const float keptAp = 69.0;     // tune 0.0..100
static const float slipBeyond = 0.38; // tune 0.0..4
static const int slipSteps = 1;       // tune 0..12

static float lastHp;

void setup(void) {
    setName("Shadow");
    setSTR(6);
    setAGI(8);
    setINT(1);
    upgradeAGI();
}

static void fight(float x, float y) {
    // How many degrees to the right of the target's heading you stand; negative is to its left.
    float off = fmodf(getAngle(x, y) - getLockedTargetHeading() + 360, 360) - 180;
    float paces = getDist(x, y), hidden = getAmbushTimeLeft();
    float aside = fabsf(fmodf(getAngle(x, y) - getMyHeading() + 540, 360) - 180);
    int mustStrike = hidden > 0 && hidden < 0.15f;

    if (hidden == 0 && doYouSeeMe(x, y) && paces > hideBeyond && getMyAp() >= AMBUSH_AP) {
        ambush();
        for (int step = 0; step < 4; step++)
            moveLeft();
    } else if (!mustStrike && hidden > 0 && paces > near) {
        moveTo(x, y);
    } else if (!mustStrike && paces <= near + 1 && fabsf(off) < blind) {
        if (aside > 18)
            moveTo(x, y);
        else if (off > 0)
            moveLeft();
        else
            moveRight();
    } else {
        if (!doYouSeeMe(x, y) && getMyAp() >= ASSASSINATE_AP + keptAp)
            assassinate();
        else
            attackRanged(x, y);
        for (int step = 0; step < slipSteps && getDist(x, y) > slipBeyond; step++)
            moveLeft();
        turnTo(x, y);
        lastHp = getMyHp();
    }
}

static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int step = 0; step < 30 && howManyEnemies() == 0; step++) {
        if (step < 4)
            moveLeft();
        else
            moveForward();
    }
}

static void search(void) {
    static int ticks;
    if (++ticks % 12 < 6)
        turn(60);
    else
        moveTo(ticks / 150 % 2 ? 7 : 18, (ticks + 75) / 150 % 2 ? 7 : 18);
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y) && lockOnTarget(x, y))
        fight(x, y);
    else if (wasHit)
        answer();
    else
        search();
}
