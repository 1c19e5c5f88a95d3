// Forager: looks around, then walks to the nearest pod, or as far as it saw.
#include "grid.h"

enum { RADIUS = 3, SIDE = 2 * RADIUS + 1 };

static unsigned char cells[SIDE * SIDE];
static int heading = NORTH;

void setup(void) { setName("Forager"); }

// The scan's first row is the northmost.
static int cellAt(int east, int north) { return cells[(RADIUS - north) * SIDE + RADIUS + east]; }

static int eastward(int direction) { return (direction == EAST) - (direction == WEST); }
static int northward(int direction) { return (direction == NORTH) - (direction == SOUTH); }

// Walks from the scan's centre to a cell of it, and says whether it moved at all.
static int walkTo(int goalEast, int goalNorth) {
    int east = 0, north = 0;
    while (east != goalEast || north != goalNorth) {
        int direction = east < goalEast ? EAST : east > goalEast ? WEST : north < goalNorth ? NORTH : SOUTH;
        int ahead = cellAt(east + eastward(direction), north + northward(direction));
        if (ahead == CELL_WALL || ahead == CELL_BOT)
            break;
        move(direction); // It returns on the next turn.
        east += eastward(direction);
        north += northward(direction);
    }
    return east != 0 || north != 0;
}

void loop(void) {
    scan(RADIUS, cells, sizeof cells);

    int least = SIDE, podEast = 0, podNorth = 0;
    for (int north = -RADIUS; north <= RADIUS; north++) {
        for (int east = -RADIUS; east <= RADIUS; east++) {
            int steps = __builtin_abs(east) + __builtin_abs(north);
            if (cellAt(east, north) == CELL_POD && steps < least) {
                least = steps;
                podEast = east;
                podNorth = north;
            }
        }
    }
    if (walkTo(podEast, podNorth))
        return;

    for (int turns = 0; turns < 4; turns++) {
        int east = RADIUS * eastward(heading), north = RADIUS * northward(heading);
        if (cellAt(east, north) != CELL_WALL && walkTo(east, north))
            return;
        heading = heading % 4 + 1; // A quarter turn clockwise.
    }
}
