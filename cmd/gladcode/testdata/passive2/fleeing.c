// Never attacks. Runs round the edge of the gas, and turns back when it meets somebody.
#include "gladcode2.h"

static const float near = 2.99;   // tune 0.0..9
static const float radius = 12.4; // tune 2.0..12.5
static const float margin = 0.25; // tune 0.0..8
static const int steps = 20;      // tune 0..40

void setup(void) {
    setSTR(18);
    setAGI(6);
    setINT(7);
}

void loop(void) {
    static float lead = 0.3f;
    float paces = fmaxf(0, fminf(radius, getSafeRadius() - margin));
    if (getCloseEnemy() && getDistToTarget() < near) {
        for (int step = 0; step < steps && isSafeHere(); step++)
            stepBack();
        lead = fmodf(getAngle(getTargetX(), getTargetY()) - getAngle(12.5, 12.5) + 360, 360) < 180 ? 0.3f : -0.3f;
    }
    float angle = atan2f(getY() - 12.5f, getX() - 12.5f) + lead;
    moveTo(12.5f + paces * cosf(angle), 12.5f + paces * sinf(angle));
}
