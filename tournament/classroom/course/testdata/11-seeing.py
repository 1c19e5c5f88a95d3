from gladcode import *

def loop():
    enemy = getCloseEnemy()
    if enemy:
        x, y = enemy
        attackRanged(x, y)
    else:
        turn(50)


def setup():
    setSTR(5)
    setAGI(10)
