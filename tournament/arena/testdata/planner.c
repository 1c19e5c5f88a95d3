// Planner, compute-heavy: searches every walk of four steps for the best place to shoot from.
#include "gladCodeAPI.c"

static const float stepX[] = {1, 0, -1, 0}, stepY[] = {0, 1, 0, -1};
static float enemyX = 12.5f, enemyY = 12.5f;

void setup(void) {
    setSTR(6);
    setAGI(9);
    setINT(0);
}

// cost is least at 5 paces from the enemy and away from the walls.
static float cost(float x, float y) {
    float range = (x - enemyX) * (x - enemyX) + (y - enemyY) * (y - enemyY) - 25;
    return range * range + (x - 12.5f) * (x - 12.5f) + (y - 12.5f) * (y - 12.5f);
}

static float search(float x, float y, int steps) {
    float best = cost(x, y);
    for (int way = 0; steps > 0 && way < 4; way++) {
        float further = search(x + stepX[way], y + stepY[way], steps - 1) + 20;
        if (further < best)
            best = further;
    }
    return best;
}

void loop(void) {
    int sees = getCloseEnemy(&enemyX, &enemyY), choice = -1;
    float x = getMyX(), y = getMyY(), best = cost(x, y);
    for (int way = 0; way < 4; way++) {
        float further = search(x + stepX[way], y + stepY[way], 3) + 20;
        if (further < best)
            best = further, choice = way;
    }
    if (sees)
        attackRanged(enemyX, enemyY);
    else if (choice >= 0)
        moveTo(x + stepX[choice], y + stepY[choice]);
    else
        turn(50);
}
