from gladcode import *


def setup():
    setSTR(5)
    setAGI(5)


def loop():
    enemy = getCloseEnemy()
    if enemy:
        x, y = enemy
        attackRanged(x, y)
    else:
        turn(50)
