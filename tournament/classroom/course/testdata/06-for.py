from gladcode import *


def setup():
    pass


def loop():
    paces = int(getMyHp())
    for i in range(paces):
        moveForward()
    turn(90)
