// Bastion, a warrior: takes the centre and holds it, behind a shield.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Bastion");
    setSTR(10);
    setAGI(2);
    setINT(3);
    upgradeAGI();
}

static float hpWhenLastLooked;

void loop(void) {
    float x, y;
    int underAttack = getMyHp() < hpWhenLastLooked;
    hpWhenLastLooked = getMyHp();

    if (getCloseEnemy(&x, &y)) {
        // Without its AP, block() returns at once and the attack follows.
        if (underAttack && getBlockTimeLeft() == 0)
            block();
        if (!getCloseEnemy(&x, &y))
            return;
        if (getDist(x, y) <= 1)
            attackMelee(x, y);
        else
            attackRanged(x, y);
    } else if (underAttack || getDist(12.5f, 12.5f) < 1) {
        turn(55);
    } else {
        moveTo(12.5f, 12.5f);
    }
}
