// Pyre, a mage: keeps to the outskirts, and throws fire where its target is heading.
// If the target vanishes, Pyre burns the place where it stood.
#include "gladCodeAPI.c"

static float lastHp, markX, markY;
static int embers; // fireballs still owed to the mark

void setup(void) {
    setName("Pyre");
    setSTR(5);
    setINT(10);
    upgradeSTR();
}

// Where the target was at the last cast shows its pace, so aim that much ahead.
static void leadShot(float x, float y) {
    float lead = embers > 0 ? getDist(x, y) / 30 : 0;
    fireball(x + (x - markX) * lead, y + (y - markY) * lead);
    markX = x;
    markY = y;
    embers = 2;
}

// Sidesteps round the middle, 8 paces out, so that it always faces the brawl.
static void skirt(void) {
    static int ticks;
    if (ticks++ % 30 < 5)
        turn(60);
    else if (ticks % 30 == 6)
        turnTo(12.5f, 12.5f);
    else if (getDist(12.5f, 12.5f) > 8)
        moveForward();
    else
        moveLeft();
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 30 && howManyEnemies() == 0; step++) {
        if (step < 10)
            moveLeft();
        else
            moveForward();
    }
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y)) {
        if (getMyAp() >= 20)
            leadShot(x, y);
        else
            attackRanged(x, y);
    } else if (embers > 0) {
        embers--;
        fireball(markX, markY);
    } else if (wasHit) {
        answer();
    } else {
        skirt();
    }
}
