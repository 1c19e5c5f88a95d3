from gladcode import *

def loop():
    moveTo(getMyHp(), getMyAp())


def setup():
    pass
