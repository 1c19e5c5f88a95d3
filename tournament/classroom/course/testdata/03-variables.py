from gladcode import *


def setup():
    pass


def loop():
    x = getMyX()
    y = getMyY()
    teleport(12, 12)
    teleport(x, y)
