// Bombard: fire flies 15 paces, eyes see 9, and a burst needs no exact aim. Mark an
// enemy, jump out of its sight, and burn the mark.
#include "gladCodeAPI.c"

#define FIREBALL_AP 20
#define TELEPORT_AP 30

static const float range = 11.18;  // tune 9.2..14.5
static const int backSteps = 12;   // tune 0..25
static const int dodgeSteps = 5;   // tune 0..14
static const float restedAp = 122; // tune 20.0..200

static float lastHp;

void setup(void) {
    setName("Bombard");
    setSTR(5);
    setAGI(0);
    setINT(10);
    upgradeSTR();
}

// Jumps to a place in the arena that is out of sight of the mark, and not where you were.
static void jumpClear(float x, float y) {
    for (int degrees = 40; degrees < 400; degrees += 20) {
        float angle = (getAngle(x, y) + degrees) * M_PI / 180;
        float toX = x - range * sinf(angle), toY = y + range * cosf(angle);
        if (toX > 0 && toX < screenW && toY > 0 && toY < screenH && getDist(toX, toY) <= 5 + getMyINT()) {
            teleport(toX, toY);
            return;
        }
    }
}

static void shell(float x, float y) {
    if (areYouAMage(x, y) && getMyAp() >= FIREBALL_AP) { // its fire would follow you out of sight
        fireball(x, y);
        return;
    }
    if (doYouSeeMe(x, y) && getMyAp() >= TELEPORT_AP)
        jumpClear(x, y);
    turnTo(x, y);
    for (int step = 0; step < backSteps && getCloseEnemy(&x, &y) && doYouSeeMe(x, y); step++)
        moveBackwards();
    if (getMyAp() >= FIREBALL_AP && getDist(x, y) > 2)
        fireball(x, y);
    else
        attackRanged(x, y);
    if (howManyEnemies() > 0)
        return;
    for (int step = 0; step < dodgeSteps; step++)
        moveRight();
    lastHp = getMyHp();
    for (int step = 0; step < 30 && howManyEnemies() == 0 && getMyAp() >= restedAp && getMyHp() == lastHp; step++)
        moveTo(x, y);
}

// An unseen enemy is just out of sight, where its shot came from.
static void answer(void) {
    float angle = whereThatCameFrom() * M_PI / 180;
    turnToHeading(whereThatCameFrom());
    if (howManyEnemies() == 0)
        shell(getMyX() + 10 * sinf(angle), getMyY() - 10 * cosf(angle));
}

static void search(void) {
    static int ticks;
    if (++ticks % 12 < 6 || getMyAp() < restedAp)
        turn(60);
    else
        moveTo(ticks / 150 % 2 ? 6 : 19, (ticks + 75) / 150 % 2 ? 6 : 19);
}

void loop(void) {
    float x, y;
    int wasHit = getMyHp() < lastHp;
    lastHp = getMyHp();

    if (getCloseEnemy(&x, &y))
        shell(x, y);
    else if (wasHit)
        answer();
    else
        search();
}
