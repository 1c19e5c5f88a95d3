from gladcode import *

def loop():
    door = int(getMyAp())
    xs = [15, 3, 21, 9, 23, 6, 18, 1, 12, 20]
    moveTo(xs[door], 3)


def setup():
    pass
