from gladcode import *

def loop():
    x = getMyX()
    y = getMyY()
    while getDist(12, 12) > 0:
        moveTo(12, 12)
    while getDist(x, y) > 0:
        moveTo(x, y)


def setup():
    pass
