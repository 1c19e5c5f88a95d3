from gladcode import *

def walk(paces):
    for i in range(paces):
        moveForward()
    turn(90)


def loop():
    walk(int(getMyHp()))
    walk(9)
    walk(12)
    walk(5)
    walk(7)


def setup():
    pass
