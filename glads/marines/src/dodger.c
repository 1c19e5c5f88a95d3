// Dodger: waits in the dark. When an enemy shows itself, it fires back and
// steps out of the line of fire, a little nearer each time.
#include "marines.h"

static const float SIDESTEP = 3, ADVANCE = 0.5f, PATIENCE_SECONDS = 5;

static int reportsRead;
static float lastNews, lastX, lastY;

void setup(void) { setName("Dodger"); }

// Runs across the line to (x, y), turning the other way at the field's edge.
static void sidestep(int marine, float x, float y) {
    float dx = x - getX(marine), dy = y - getY(marine);
    float scale = SIDESTEP / (__builtin_sqrtf(dx * dx + dy * dy) + 0.1f);
    dx *= scale;
    dy *= scale;
    float aheadX = getX(marine) + dx * ADVANCE, aheadY = getY(marine) + dy * ADVANCE;
    if (runTo(marine, aheadX - dy, aheadY + dx) == ORDER_OFF_FIELD)
        runTo(marine, aheadX + dy, aheadY - dx);
}

static void answer(int report) {
    int status = getReportStatus(report);
    if (getReportMarine(report) < ENEMY || status == STATUS_DEAD)
        return;
    lastNews = getTime();
    lastX = getReportX(report);
    lastY = getReportY(report);
    for (int marine = 0; marine < SQUAD; marine++) {
        int fired = shootAt(marine, lastX, lastY) == ORDER_OK;
        if (fired || status == STATUS_SHOOTING)
            sidestep(marine, lastX, lastY);
    }
}

void loop(void) {
    while (reportsRead < getReportCount())
        answer(reportsRead++);

    if (getTime() - lastNews > PATIENCE_SECONDS) {
        lastNews = getTime();
        if (fireFlare(0) != ORDER_OK && fireFlare(1) != ORDER_OK)
            for (int marine = 0; marine < SQUAD; marine++)
                shootAt(marine, lastX, lastY); // Out of flares: provoke an answer.
    }
}
