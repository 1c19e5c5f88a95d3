from gladcode import *

# Variables to remember go below this line.


# Walks ahead, then turns right.
def walk(paces):
    for i in range(paces):
        moveForward()
    turn(90)


# Runs again and again.
def loop():
    extra = 0
    walk(int(getMyHp()) + extra)
    extra = extra + 1


# Runs once, at the start.
def setup():
    pass
