// A bot to start from. docs/grid-api.md lists all that it can do.
#include "grid.h"

// Where each neighbour is in a scan of radius 1, which has three rows of three.
const int neighbour[] = {[NORTH] = 1, [EAST] = 5, [SOUTH] = 7, [WEST] = 3};
int heading = NORTH;

// Runs once, before the match.
void setup() {}

// Runs again and again. An action, such as move, returns on your next turn.
void loop() {
    unsigned char cells[9];
    scan(1, cells, sizeof cells);
    for (int direction = NORTH; direction <= WEST; direction++) {
        if (cells[neighbour[direction]] == CELL_BOT && getTurn() > 1) {
            shoot(direction);
            return;
        }
        if (cells[neighbour[direction]] == CELL_POD)
            heading = direction;
    }
    for (int tries = 0; tries < 4 && cells[neighbour[heading]] == CELL_WALL; tries++)
        heading = heading % 4 + 1;
    move(heading);
}
