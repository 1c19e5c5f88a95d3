# A bot to start from. docs/grid-api.md lists all that it can do.
from gladcode import *

# Where each neighbour is in a scan of radius 1, which has three rows of three.
NEIGHBOUR = {NORTH: 1, EAST: 5, SOUTH: 7, WEST: 3}
cells = bytearray(9)
heading = NORTH


# Runs once, before the match.
def setup() -> None:
    pass


# Runs again and again. An action, such as move, returns on your next turn.
def loop() -> None:
    global heading
    scan(1, cells)
    for direction in (NORTH, EAST, SOUTH, WEST):
        if cells[NEIGHBOUR[direction]] == CELL_BOT and getTurn() > 1:
            shoot(direction)
            return
        if cells[NEIGHBOUR[direction]] == CELL_POD:
            heading = direction
    for _ in range(4):
        if cells[NEIGHBOUR[heading]] == CELL_WALL:
            heading = heading % 4 + 1
    move(heading)
