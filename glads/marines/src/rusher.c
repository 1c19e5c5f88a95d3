// Rusher: runs at the nearest enemy it knows of, and fires as it goes.
#include "marines.h"

void setup(void) { setName("Rusher"); }

// Returns the living enemy last seen nearest to a marine, or UNKNOWN.
static int nearestEnemy(int marine) {
    int nearest = UNKNOWN;
    float least = 0;
    for (int enemy = ENEMY; enemy < ENEMY + SQUAD; enemy++) {
        if (getHp(enemy) <= 0)
            continue;
        float dx = getX(enemy) - getX(marine), dy = getY(enemy) - getY(marine);
        if (nearest == UNKNOWN || dx * dx + dy * dy < least) {
            nearest = enemy;
            least = dx * dx + dy * dy;
        }
    }
    return nearest;
}

void loop(void) {
    for (int marine = 0; marine < SQUAD; marine++) {
        if (getCooldown(marine) > 0 || getHp(marine) == 0)
            continue;
        int enemy = nearestEnemy(marine);
        if (enemy == UNKNOWN || getAge(enemy) > 2) {
            // A flare's report arrives on the next tick.
            if (fireFlare(marine) == ORDER_OK || enemy == UNKNOWN)
                continue;
        }
        // A shot stops a marine, and the order after it sets it running again.
        shootAt(marine, getX(enemy), getY(enemy));
        runTo(marine, getX(enemy), getY(enemy));
    }
}
