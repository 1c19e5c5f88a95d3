// A state machine with a switch, whose states read different senses.
#include "gladcode2.h"

enum { ROAM, FIGHT, RETREAT } mood;
float since;

void setup() {
    setSTR(16);
    setAGI(8);
    setINT(8);
}

void loop() {
    upgradeSTR(5);
    switch (mood) {
    case ROAM:
        if (getDist(12.5, 12.5) > getSafeRadius() / 2) moveTo(12.5, 12.5);
        else if (getHead() < 180) stepForward();
        else turnRight(25);
        if (getCloseEnemy() || getHit()) mood = FIGHT;
        break;
    case FIGHT:
        if (!getCloseEnemy()) {
            if (turnToLastHit()) mood = ROAM;
        } else if (getDistToTarget() < 1.5) attackMelee();
        else if (getAp() > 60 && !isSlowed()) charge();
        else moveToTarget();
        if (getBurnTimeLeft() > 2) {
            mood = RETREAT;
            since = getSimTime();
        }
        break;
    case RETREAT:
        stepBack();
        if (getSimTime() - since > 2) mood = ROAM;
    }
}
