// Anvil keeps its guard up, charges whatever it sees, and stays there to swing.
#include <math.h>

#include "gladcode2.h"

void setup() {
    setName("Anvil");
    setSTR(18);
    setAGI(6);
    setINT(7);
}

void loop() {
    if (getAGI() < 11)
        upgradeAGI(5);
    else
        upgradeSTR(5);

    if (getCloseEnemy()) {
        float paces = getDistToTarget();
        if (getBlockTimeLeft() == 0 && getAp() >= (paces > 2 ? 80 : 50))
            block();
        else if (paces <= 1.8)
            attackMelee();
        else if (getAp() >= 30)
            charge();
        else
            moveToTarget();
    } else if (getLastHitTime() < 1.5) {
        moveTo(getX() + sin(getLastHitAngle() * M_PI / 180), getY() - cos(getLastHitAngle() * M_PI / 180));
    } else if (getDist(12.5, 12.5) > 2) {
        moveTo(12.5, 12.5);
    } else {
        turnRight(90);
    }
}
