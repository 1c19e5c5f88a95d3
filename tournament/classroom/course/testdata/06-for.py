from gladcode import *

def loop():
    paces = int(getMyHp())
    for i in range(paces):
        moveForward()
    turn(90)


def setup():
    pass
