// Hunter: shoots any bot in line with it, and raises a shield when one is near.
// Between fights it eats.
#include "grid.h"

enum { RADIUS = 3, SIDE = 2 * RADIUS + 1, SHIELD = 20, WELL_FED = 80 };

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

static int isOpen(int steps) {
    int cell = cellAt(steps * eastward(heading), steps * northward(heading));
    return cell == CELL_EMPTY || cell == CELL_POD;
}

// Takes up to that many steps on what the scan showed, turning at obstacles.
static void walk(int steps) {
    for (int turns = 0; turns < 4 && !(isOpen(1) && isOpen(steps)); turns++)
        heading = heading % 4 + 1;
    for (int step = 1; step <= steps && isOpen(step); step++)
        move(heading);
}

void loop(void) {
    scan(RADIUS, cells, sizeof cells);
    Offset prey = nearest(CELL_BOT), pod = nearest(CELL_POD);
    int inLine = prey.found && (prey.east == 0 || prey.north == 0);
    int strong = getEnergy() > WELL_FED;

    if (inLine && getTurn() > 1) { // On turn 1 a shot would hit the hunter.
        shoot(toward(prey));
    } else if (prey.found && strong && getShield() == 0) {
        setShield(SHIELD);
    } else if (!prey.found && !strong && getShield() > 0) {
        setShield(0); // Takes the energy back.
    } else if (prey.found && strong) {
        heading = toward(prey);
        walk(1);
    } else if (pod.found) {
        heading = toward(pod);
        walk(__builtin_abs(eastward(heading) ? pod.east : pod.north));
    } else {
        walk(RADIUS);
    }
}
