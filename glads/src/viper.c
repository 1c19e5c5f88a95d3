// Viper, a rogue: sidesteps out of its prey's sight, and assassinates the unwary.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Viper");
    setSTR(5);
    setAGI(7);
    setINT(3);
    upgradeAGI();
}

static int findPrey(float *x, float *y) {
    return getLockedTargetCoords(x, y) || (getLowHp(x, y) && lockOnTarget(*x, *y));
}

static void slither(void) {
    static int coil;
    coil = (coil + 1) % 18;
    if (coil < 7)
        turn(50);
    else
        moveTo(13, 12);
}

void loop(void) {
    float x, y;
    if (!findPrey(&x, &y)) {
        slither();
        return;
    }

    // Up close, a few steps are enough to leave an arc of vision.
    for (int step = 0; step < 4 && getMyAp() >= 15 && getDist(x, y) < 1.2f && doYouSeeMe(x, y); step++) {
        moveLeft();
        if (!getLockedTargetCoords(&x, &y))
            return;
    }

    if (getMyAp() >= 15 && !doYouSeeMe(x, y))
        assassinate();
    else
        attackRanged(x, y);
}
