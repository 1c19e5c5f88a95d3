// Ember, a mage: crosses the arena from side to side, throws fireballs, and
// teleports away from whoever gets close.
#include "gladCodeAPI.c"

#define FIREBALL_AP 20
#define TELEPORT_AP 30

static float lastHp;

void setup(void) {
    setName("Ember");
    setSTR(4);
    setAGI(1);
    setINT(10);
    upgradeSTR();
}

// Returns a coordinate so many paces off, on the side with more room.
static float across(float coordinate, float paces) {
    return coordinate < 12.5f ? coordinate + paces : coordinate - paces;
}

static void wander(void) {
    static int ticks;
    static float goalX, goalY;
    if (ticks % 300 == 0)
        goalX = across(getMyX(), 14);
    if (ticks % 300 == 150 || ticks == 0)
        goalY = across(getMyY(), 10);
    if (ticks++ % 25 < 5)
        turn(60);
    else
        moveTo(goalX, goalY);
}

// Shoots back at an unseen enemy, steps out of its line of fire, and goes after it.
static void answer(void) {
    turnToHeading(whereThatCameFrom());
    for (int shot = 0; shot < 2 && howManyEnemies() == 0; shot++)
        attackRanged(getMyX(), getMyY()); // to aim at yourself is to shoot straight ahead
    for (int step = 0; step < 40 && howManyEnemies() == 0; step++) {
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

    if (getCloseEnemy(&x, &y)) {
        int tooClose = getDist(x, y) < 2; // the burst would burn Ember too
        if (tooClose && getMyAp() >= TELEPORT_AP + FIREBALL_AP) {
            teleport(across(getMyX(), 6), across(getMyY(), 6));
            fireball(x, y);
        } else if (getMyAp() >= FIREBALL_AP) {
            fireball(x, y);
        } else {
            attackRanged(x, y);
        }
    } else if (wasHit) {
        answer();
    } else {
        wander();
    }
}
