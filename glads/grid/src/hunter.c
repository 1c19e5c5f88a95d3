// Hunter: shoots any bot in line with it, and raises a shield when one is near.
// Between fights it eats.
#include "grid.h"

enum { RADIUS = 2, SIDE = 2 * RADIUS + 1, SHIELD = 20, WELL_FED = 80 };

static unsigned char cells[SIDE * SIDE];
static int heading = EAST;

typedef struct {
    int found, east, north;
} Offset;

void setup(void) { setName("Hunter"); }

// The scan's first row is the northmost.
static int cellAt(int east, int north) { return cells[(RADIUS - north) * SIDE + RADIUS + east]; }

static int eastward(int direction) { return (direction == EAST) - (direction == WEST); }
static int northward(int direction) { return (direction == NORTH) - (direction == SOUTH); }

static Offset nearest(int cell) {
    Offset best = {0, SIDE, SIDE};
    for (int north = -RADIUS; north <= RADIUS; north++)
        for (int east = -RADIUS; east <= RADIUS; east++)
            if (cellAt(east, north) == cell && (east != 0 || north != 0) &&
                __builtin_abs(east) + __builtin_abs(north) < __builtin_abs(best.east) + __builtin_abs(best.north))
                best = (Offset){1, east, north};
    return best;
}

// Closes the smaller gap first, which brings it into line soonest.
static int toward(Offset to) {
    if (to.east != 0 && (to.north == 0 || __builtin_abs(to.east) < __builtin_abs(to.north)))
        return to.east > 0 ? EAST : WEST;
    return to.north > 0 ? NORTH : SOUTH;
}

static void walk(void) {
    for (int turns = 0; turns < 4; turns++, heading = heading % 4 + 1) {
        int ahead = cellAt(eastward(heading), northward(heading));
        if (ahead == CELL_EMPTY || ahead == CELL_POD) {
            move(heading);
            return;
        }
    }
}

void loop(void) {
    scan(RADIUS, cells, sizeof cells);
    Offset prey = nearest(CELL_BOT);
    int inLine = prey.found && (prey.east == 0 || prey.north == 0);
    int strong = getEnergy() > WELL_FED;

    if (inLine && getTurn() > 1) { // On turn 1 a shot would hit the hunter.
        shoot(toward(prey));
    } else if (prey.found && strong && getShield() == 0) {
        setShield(SHIELD);
    } else if (!prey.found && !strong && getShield() > 0) {
        setShield(0); // Takes the energy back.
    } else {
        Offset goal = prey.found && strong ? prey : nearest(CELL_POD);
        if (goal.found)
            heading = toward(goal);
        walk();
    }
}
