// Mapper: remembers all that it scans, and takes the shortest path to a pod.
// It scans only when it knows of none nearby, and cloaks when it has company.
#include "grid.h"

enum { RADIUS = 4, SIDE = 2 * RADIUS + 1, NEARBY_STEPS = 6, CLOAK = 4, WELL_FED = 150, RAM_SCORE = 20 };
enum { UNSEEN, FLOOR, WALL, POD };

// Nobody tells a bot where it is, so places count from where it started. They
// wrap around at 256, which no map is as wide as.
typedef struct {
    unsigned char x, y;
} Place;

static unsigned char map[256][256];
static Place here;
static int lastScanTurn = -1, company;

void setup(void) { setName("Mapper"); }

static Place beside(Place p, int direction) {
    return (Place){p.x + (direction == EAST) - (direction == WEST), p.y + (direction == NORTH) - (direction == SOUTH)};
}

static void survey(void) {
    unsigned char cells[SIDE][SIDE];
    scan(RADIUS, &cells[0][0], sizeof cells);
    lastScanTurn = getTurn();
    company = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int cell = cells[row][column];
            Place p = {here.x - RADIUS + column, here.y + RADIUS - row};
            int stranger = cell == CELL_BOT && (row != RADIUS || column != RADIUS);
            // A bot counts as a wall until a scan finds it gone.
            map[p.y][p.x] = cell == CELL_WALL || stranger ? WALL : cell == CELL_POD ? POD : FLOOR;
            company |= stranger;
        }
    }
}

// Searches breadth first for the nearest cell of a kind. Returns the first step
// toward it, or 0 if there is none within maxSteps.
static int firstStepTo(int kind, int maxSteps) {
    enum { QUEUE = 1024, VISITED = 0x80 };
    static struct {
        Place place;
        unsigned char firstStep, steps;
    } queue[QUEUE];
    int queued = 1, answer = 0;

    queue[0].place = here;
    map[here.y][here.x] |= VISITED;
    for (int i = 0; i < queued && queue[i].steps < maxSteps && !answer; i++) {
        for (int direction = NORTH; direction <= WEST && !answer; direction++) {
            Place p = beside(queue[i].place, direction);
            int cell = map[p.y][p.x], firstStep = i == 0 ? direction : queue[i].firstStep;
            if (cell == kind) {
                answer = firstStep;
            } else if ((cell == FLOOR || cell == POD) && queued < QUEUE) {
                map[p.y][p.x] |= VISITED;
                queue[queued].place = p;
                queue[queued].firstStep = firstStep;
                queue[queued++].steps = queue[i].steps + 1;
            }
        }
    }
    for (int i = 0; i < queued; i++)
        map[queue[i].place.y][queue[i].place.x] &= ~VISITED;
    return answer;
}

static void step(int direction) {
    int score = getScore();
    move(direction);
    // Only a ram scores that much, and a ram leaves it where it was.
    if (getScore() - score < RAM_SCORE)
        here = beside(here, direction);
    else
        survey();
    map[here.y][here.x] = FLOOR;
}

void loop(void) {
    int direction = firstStepTo(POD, NEARBY_STEPS);
    if (!direction && lastScanTurn != getTurn() && getEnergy() > 2 * RADIUS) {
        survey();
        direction = firstStepTo(POD, 30);
    }
    if (!direction)
        direction = firstStepTo(UNSEEN, 30);

    int cloak = company && getEnergy() > WELL_FED ? CLOAK : 0;
    if (cloak != getCloak())
        setCloak(cloak);
    else if (direction)
        step(direction);
}
