// Warlock, a battle mage: shields itself, and trades fire with the healthiest enemy.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Warlock");
    setSTR(7);
    setINT(8);
    upgradeINT();
}

static void advance(void) {
    static unsigned beat;
    if (beat++ % 14 < 6)
        turn(-60);
    else
        moveTo(12, 12);
}

void loop(void) {
    float x, y;
    if (!getHighHp(&x, &y)) {
        advance();
        return;
    }

    float ap = getMyAp();
    int atArmsLength = getDist(x, y) <= 1;
    if (ap >= 25 && getBlockTimeLeft() == 0 && doYouSeeMe(x, y))
        block();
    else if (ap >= 45 && !atArmsLength) // always keep enough for the next block
        fireball(x, y);
    else if (atArmsLength)
        attackMelee(x, y);
    else
        attackRanged(x, y);
}
