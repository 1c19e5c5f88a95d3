// Ember, a mage: throws fireballs, and teleports away from whoever gets close.
#include "gladCodeAPI.c"

#define FIREBALL_AP 20
#define TELEPORT_AP 30

void setup(void) {
    setName("Ember");
    setSTR(4);
    setAGI(1);
    setINT(10);
    upgradeSTR();
}

// Returns a coordinate 7 paces off, on the side with more room.
static float acrossFrom(float coordinate) {
    return coordinate < 12.5f ? coordinate + 7 : coordinate - 7;
}

void loop(void) {
    float x, y;
    if (!getCloseEnemy(&x, &y)) {
        // Look all round, then walk a little toward the middle.
        for (int i = 0; i < 6 && howManyEnemies() == 0; i++)
            turn(60);
        for (int i = 0; i < 15 && howManyEnemies() == 0; i++)
            moveTo(12.5f, 12.5f);
        return;
    }

    int tooClose = getDist(x, y) < 2; // the burst would burn Ember too
    if (tooClose && getMyAp() >= TELEPORT_AP + FIREBALL_AP) {
        teleport(acrossFrom(getMyX()), acrossFrom(getMyY()));
        fireball(x, y);
    } else if (getMyAp() >= FIREBALL_AP) {
        fireball(x, y);
    } else {
        attackRanged(x, y);
    }
}
