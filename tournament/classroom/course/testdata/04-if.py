from gladcode import *

def loop():
    if getMyHp() < 50:
        moveTo(3, 12)
    else:
        moveTo(21, 12)


def setup():
    pass
