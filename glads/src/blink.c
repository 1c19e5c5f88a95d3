// Blink, a mage: teleports behind whoever looks at it, and burns them from there.
#include "gladCodeAPI.c"

#define PACES_BEHIND 7

void setup(void) {
    setName("Blink");
    setSTR(6);
    setINT(9);
    upgradeINT();
}

static int castsSinceJump;

static void jumpBehind(float x, float y) {
    float stretch = PACES_BEHIND / (getDist(x, y) + 0.01f);
    teleport(x + (x - getMyX()) * stretch, y + (y - getMyY()) * stretch);
    turnTo(x, y);
    castsSinceJump = 0;
}

static void roam(void) {
    static int ticks;
    ticks++;
    if (ticks % 16 >= 6)
        moveTo(12, 13);
    else
        turn(60);
}

void loop(void) {
    float x, y;
    if (!getLowHp(&x, &y)) {
        roam();
    } else if (castsSinceJump >= 6 && getMyAp() >= 120 && doYouSeeMe(x, y)) {
        jumpBehind(x, y);
    } else if (getMyAp() >= 20) {
        fireball(x, y);
        castsSinceJump++;
    } else {
        attackRanged(x, y);
    }
}
