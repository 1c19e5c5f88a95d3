from gladcode import *


def setup():
    pass


def loop():
    moveTo(getMyHp(), getMyAp())
