"""Shade, a rogue: prowls the four sides, vanishes, stuns with an arrow, and
assassinates the stunned. It plays exactly as shade.c does."""
from gladcode import *

AMBUSH_AP = 35
SIDES = [(12.5, 4.0), (4.0, 12.5), (12.5, 21.0), (21.0, 12.5)]
last_hp = 0.0
ticks = 0


def setup() -> None:
    setName("Shade")
    setSTR(6)
    setAGI(7)
    setINT(2)
    upgradeAGI()


def stalk(x: float, y: float) -> None:
    """Hiding is free time for AP to return, so strike at the last moment."""
    if getAmbushTimeLeft() < 0.25:
        attackRanged(x, y)
        assassinate()
    elif getDist(x, y) > 6:
        moveTo(x, y)
    elif getDist(x, y) < 5:
        turnTo(x, y)
        moveBackwards()
    else:
        turnTo(x, y)


def prowl() -> None:
    global ticks
    ticks += 1
    if ticks % 20 < 5:
        turn(-60)
    else:
        moveTo(*SIDES[ticks // 100 % 4])


def answer() -> None:
    """Shoot back at an unseen enemy, step out of its line of fire, and go after it."""
    turnToHeading(whereThatCameFrom())
    for _ in range(2):
        if howManyEnemies() == 0:
            attackRanged(*getMyCoords())  # to aim at yourself is to shoot straight ahead
    for step in range(36):
        if howManyEnemies() > 0:
            return
        if step < 6:
            moveLeft()
        else:
            moveForward()


def loop() -> None:
    global last_hp
    was_hit = getMyHp() < last_hp
    last_hp = getMyHp()

    enemy = getLowHp()
    if enemy:
        x, y = enemy
        lockOnTarget(x, y)
        if getAmbushTimeLeft() > 0:
            stalk(x, y)
        elif doYouSeeMe(x, y) and getMyAp() >= AMBUSH_AP:
            ambush()
        else:
            attackRanged(x, y)
    elif was_hit:
        answer()
    else:
        prowl()
