# A gladiator for gladCode 2.x to start from. docs/gladcode2-api.md lists all that it can do.
from gladcode import *


# Runs once. The attributes must cost exactly 50: the first six points of each
# cost 1, the next six cost 2, and so on.
def setup() -> None:
    setSTR(18)
    setAGI(8)
    setINT(4)


# Runs again and again. An action, such as moveTo, returns when it is done.
def loop() -> None:
    upgradeSTR(5)
    if getCloseEnemy():
        if getDistToTarget() > 1.5:
            moveToTarget()
        elif turnToTarget():
            attackMelee()
    elif getDist(12.5, 12.5) > 1:
        moveTo(12.5, 12.5)
    else:
        turnRight(50)
