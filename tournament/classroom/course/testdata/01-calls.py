from gladcode import *

def loop():
    moveTo(20, 5)


def setup():
    pass
