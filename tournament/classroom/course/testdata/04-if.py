from gladcode import *


def setup():
    pass


def loop():
    if getMyHp() < 50:
        moveTo(3, 12)
    else:
        moveTo(21, 12)
