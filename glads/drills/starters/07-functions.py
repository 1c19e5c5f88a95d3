from gladcode import *

# Type your function below this line, with no spaces before def.


# Runs again and again.
def loop():
    paces = int(getMyHp())
    for i in range(paces):
        moveForward()
    turn(90)


# Runs once, at the start.
def setup():
    pass
