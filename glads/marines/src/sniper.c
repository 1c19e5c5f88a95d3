// Sniper: a flare reports each enemy twice, a second apart. That gives its
// velocity, and so the point where a bullet will meet it.
#include "marines.h"

static const float BULLET_SPEED = 20, FLARE_SECONDS = 1, COOLDOWN_SECONDS = 2;
static const float HALF_TICK = 0.05f, FRESH_SECONDS = 0.25f, STALE_SECONDS = 2.5f;

// What is known of one enemy: where it was, when, and how it was moving.
typedef struct {
    int seen;
    float x, y, time;
    float vx, vy;
} Track;

static Track tracks[SQUAD];
static int reportsRead;
static float fireTime;

void setup(void) { setName("Sniper"); }

static void readReport(int report) {
    int marine = getReportMarine(report);
    if (marine < ENEMY)
        return;
    Track *track = &tracks[marine - ENEMY];
    float x = getReportX(report), y = getReportY(report);
    float time = getTime() - getReportAge(report), elapsed = time - track->time;
    if (track->seen && elapsed < HALF_TICK)
        return; // The same moment again says nothing of its speed.
    Track next = {1, x, y, time, 0, 0};
    if (track->seen && elapsed < STALE_SECONDS && getReportStatus(report) != STATUS_IDLE) {
        next.vx = (x - track->x) / elapsed;
        next.vy = (y - track->y) / elapsed;
    }
    *track = next;
}

static float onField(float v) { return v < 0 ? 0 : v > getFieldSize() ? getFieldSize() : v; }

// Guesses the bullet's flight time, and improves the guess a few times.
static void shootAhead(int marine, const Track *track) {
    float myX = getX(marine), myY = getY(marine);
    float x = track->x, y = track->y, flight = 0;
    for (int i = 0; i < 4; i++) {
        float ahead = getTime() - track->time + flight;
        x = onField(track->x + track->vx * ahead);
        y = onField(track->y + track->vy * ahead);
        flight = __builtin_sqrtf((x - myX) * (x - myX) + (y - myY) * (y - myY)) / BULLET_SPEED;
    }
    shootAt(marine, x, y);
    // The shot gave it away: close in, at an angle to the answer.
    float turn = marine == 0 ? 1 : -1;
    runTo(marine, onField(x - (y - myY) * turn), onField(y + (x - myX) * turn));
}

// Both marines take the weaker enemy, since two against one is easier.
static int weakerEnemy(void) {
    int first = getHp(ENEMY), second = getHp(ENEMY + 1);
    return first <= 0 || (second > 0 && second < first);
}

void loop(void) {
    while (reportsRead < getReportCount())
        readReport(reportsRead++);
    if (getTime() < fireTime)
        return;

    const Track *target = &tracks[weakerEnemy()];
    int fresh = target->seen && getTime() - target->time < FRESH_SECONDS;
    if (!fresh && (fireFlare(0) == ORDER_OK || fireFlare(1) == ORDER_OK)) {
        fireTime = getTime() + FLARE_SECONDS + HALF_TICK;
        return;
    }
    if (!fresh && getTime() < fireTime + STALE_SECONDS)
        return; // Out of flares: wait a while for the enemy to show itself.
    for (int marine = 0; marine < SQUAD; marine++)
        if (getHp(marine) > 0 && getCooldown(marine) == 0)
            shootAhead(marine, target);
    // The next flare goes up so that its second report finds the guns cool.
    fireTime = getTime() + COOLDOWN_SECONDS - FLARE_SECONDS - HALF_TICK;
}
