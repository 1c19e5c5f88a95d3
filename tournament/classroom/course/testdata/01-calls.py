from gladcode import *


def setup():
    pass


def loop():
    moveTo(20, 5)
