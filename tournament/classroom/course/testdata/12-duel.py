from gladcode import *

def loop():
    enemy = getCloseEnemy()
    if enemy:
        x, y = enemy
        attackRanged(x, y)
    elif getDist(12, 12) > 1:
        moveTo(12, 12)
    else:
        turn(50)


def setup():
    setSTR(10)
    setAGI(5)
