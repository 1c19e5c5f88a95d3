// Blink, a mage: hops about the arena, teleports behind whoever looks at it, and
// burns them from there.
#include "gladCodeAPI.c"

#define PACES_BEHIND 7

static int castsSinceJump;
static float lastHp;

void setup(void) {
    setName("Blink");
    setSTR(6);
    setINT(9);
    upgradeINT();
    srand(time(NULL));
}

static void jumpBehind(float x, float y) {
    float stretch = PACES_BEHIND / (getDist(x, y) + 0.01f);
    teleport(x + (x - getMyX()) * stretch, y + (y - getMyY()) * stretch);
    turnTo(x, y);
    castsSinceJump = 0;
}

// Looks all round, and then tries somewhere else if it has AP to spare.
static void hop(void) {
    for (int look = 0; look < 6 && howManyEnemies() == 0; look++)
        turn(60);
    if (howManyEnemies() == 0 && getMyAp() >= 250)
        teleport(4 + rand() % 18, 4 + rand() % 18);
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 30 && howManyEnemies() == 0; step++) {
        if (step < 10)
            moveRight();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getLowHp(&x, &y)) {
        if (castsSinceJump >= 6 && getMyAp() >= 120 && doYouSeeMe(x, y)) {
            jumpBehind(x, y);
        } else if (getMyAp() >= 20) {
            fireball(x, y);
            castsSinceJump++;
        } else {
            attackRanged(x, y);
        }
    } else if (wasHit) {
        answer();
    } else {
        hop();
    }
}
