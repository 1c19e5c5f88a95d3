from gladcode import *

extra = 0


def walk(paces):
    for i in range(paces):
        moveForward()
    turn(90)


def loop():
    global extra
    walk(int(getMyHp()) + extra)
    extra = extra + 1


def setup():
    pass
