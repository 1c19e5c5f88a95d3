// Brute, a warrior: no shield and no bow. It runs at the weakest enemy and hits it.
#include "gladCodeAPI.c"

void setup(void) {
    setName("Brute");
    setSTR(10);
    setAGI(5);
    upgradeAGI();
}

// Turns until somebody is in sight, or all the way round.
static int lookAround(void) {
    for (int turned = 0; turned < 360; turned += 60) {
        turn(60);
        if (howManyEnemies() > 0)
            return 1;
    }
    return 0;
}

void loop(void) {
    float x, y;
    if (getCloseEnemy(&x, &y) && getDist(x, y) <= 1) {
        attackMelee(x, y);
    } else if (getLowHp(&x, &y)) {
        lockOnTarget(x, y);
        if (getMyAp() >= 10 && getDist(x, y) > 1.3f)
            charge();
        else
            moveTo(x, y);
    } else if (!lookAround()) {
        for (int stride = 0; stride < 20 && howManyEnemies() == 0; stride++)
            moveTo(screenW / 2, screenH / 2);
    }
}
