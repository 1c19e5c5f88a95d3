from gladcode import *

# Runs once, at the start.
def setup():
    # Change these numbers.
    setSTR(5)
    setAGI(5)


# Runs again and again.
def loop():
    # Add a third choice to these two.
    enemy = getCloseEnemy()
    if enemy:
        x, y = enemy
        attackRanged(x, y)
    else:
        turn(50)
