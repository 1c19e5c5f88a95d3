// Viper, a rogue: slithers in loops, keeps to one prey, and assassinates it whenever
// it looks away. When it does not, Viper hides.
#include "gladCodeAPI.c"

#define AMBUSH_AP 35
#define ASSASSINATE_AP 15

static float lastHp;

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

// Follows a point that swings across the arena and, more slowly, up and down it.
static void slither(void) {
    static int ticks;
    if (++ticks % 18 < 5)
        turn(60);
    else
        moveTo(4 + abs(ticks % 260 - 130) / 7.5f, 4 + abs((ticks + 100) % 420 - 210) / 12.5f);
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

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 36 && howManyEnemies() == 0; step++) {
        if (step < 6)
            moveRight();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (findPrey(&x, &y)) {
        int watched = doYouSeeMe(x, y);
        if (watched && getMyAp() >= AMBUSH_AP + ASSASSINATE_AP)
            creepUp();
        else if (!watched && getMyAp() >= ASSASSINATE_AP)
            assassinate();
        else
            attackRanged(x, y);
    } else if (wasHit) {
        answer();
    } else {
        slither();
    }
}
