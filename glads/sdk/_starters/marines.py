# A squad to start from. docs/marines-api.md lists all that it can do.
from gladcode import *


# Runs once, before the battle.
def setup() -> None:
    pass


# Runs once a tick. Orders return at once.
def loop() -> None:
    target = ENEMY + 1 if getStatus(ENEMY) == STATUS_DEAD else ENEMY
    lost = getAge(target) == UNKNOWN or getAge(target) > 5
    for marine in range(SQUAD):
        if lost and fireFlare(marine) == ORDER_OK:
            return
        if getCooldown(marine) == 0:
            shootAt(marine, getX(target), getY(target))
        else:
            runTo(marine, getX(target), getY(target))
