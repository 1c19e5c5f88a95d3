from gladcode import *

def loop():
    x = getMyX()
    y = getMyY()
    wayX = 12 - x
    wayY = 12 - y
    teleport(x + wayX / 2, y + wayY / 2)
    teleport(x + wayX * 2, y + wayY * 2)


def setup():
    pass
