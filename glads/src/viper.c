// Viper, a rogue: keeps to one prey, and assassinates it whenever it looks away.
// When it does not, Viper hides.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35
#define ASSASSINATE_AP 15

void setup(void) {
    setName("Viper");
    setSTR(4);
    setAGI(6);
    setINT(5);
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

// Follows the prey unseen, and returns with a tick of hiding left for a stun.
static void creepUp(void) {
    float x, y;
    ambush();
    while (getAmbushTimeLeft() > 0.15f && getLockedTargetCoords(&x, &y)) {
        if (getDist(x, y) > 3)
            moveTo(x, y);
        else
            turnTo(x, y);
    }
}

void loop(void) {
    float x, y;
    if (!findPrey(&x, &y)) {
        slither();
        return;
    }

    int watched = doYouSeeMe(x, y);
    if (watched && getMyAp() >= AMBUSH_AP + ASSASSINATE_AP)
        creepUp();
    else if (!watched && getMyAp() >= ASSASSINATE_AP)
        assassinate();
    else
        attackRanged(x, y);
}
