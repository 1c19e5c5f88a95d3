from gladcode import *

def loop():
    x = getMyX()
    y = getMyY()
    teleport(12, 12)
    teleport(x, y)


def setup():
    pass
