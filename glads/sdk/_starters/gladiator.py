# A gladiator to start from. docs/api.md lists all that it can do.
from gladcode import *


# Runs once. Share 15 points between strength, agility and intellect.
def setup() -> None:
    setSTR(8)
    setAGI(5)
    setINT(2)


# Runs again and again. An action, such as moveTo, returns when it is done.
def loop() -> None:
    enemy = getCloseEnemy()
    if enemy:
        x, y = enemy
        if getDist(x, y) <= 1:
            attackMelee(x, y)
        else:
            moveTo(x, y)
    elif getDist(screenW // 2, screenH // 2) > 1:
        moveTo(screenW // 2, screenH // 2)
    else:
        turn(50)
