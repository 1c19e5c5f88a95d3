// A squad to start from. docs/marines-api.md lists all that it can do.
#include "marines.h"

// Runs once, before the battle.
void setup() {}

// Runs once a tick. Orders return at once.
void loop() {
    int target = getStatus(ENEMY) == STATUS_DEAD ? ENEMY + 1 : ENEMY;
    int lost = getAge(target) == UNKNOWN || getAge(target) > 5;
    for (int marine = 0; marine < SQUAD; marine++) {
        if (lost && fireFlare(marine) == ORDER_OK)
            return;
        if (getCooldown(marine) == 0)
            shootAt(marine, getX(target), getY(target));
        else
            runTo(marine, getX(target), getY(target));
    }
}
