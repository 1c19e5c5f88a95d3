"""Warlock, a battle mage: marches round a triangle, shields itself, and trades fire
with the healthiest enemy. It plays exactly as warlock.c does."""
from gladcode import *

POINTS = [(12.5, 5.0), (19.0, 18.0), (6.0, 18.0)]
last_hp = 0.0
ticks = 0


def setup() -> None:
    setName("Warlock")
    setSTR(6)
    setINT(9)
    upgradeINT()


def march() -> None:
    global ticks
    ticks += 1
    if ticks % 25 < 5:
        turn(-60)
    else:
        moveTo(*POINTS[ticks // 170 % 3])


def fight(x: float, y: float) -> None:
    ap = getMyAp()
    if ap >= 25 and getBlockTimeLeft() == 0 and doYouSeeMe(x, y):
        block()
    elif ap >= 45:  # always keep enough for the next block
        fireball(x, y)
    elif getDist(x, y) <= 1:
        attackMelee(x, y)
    else:
        attackRanged(x, y)


def answer() -> None:
    """Shoot back at an unseen enemy, step out of its line of fire, and go after it."""
    turnToHeading(whereThatCameFrom())
    for _ in range(2):
        if howManyEnemies() == 0:
            attackRanged(*getMyCoords())  # to aim at yourself is to shoot straight ahead
    for step in range(40):
        if howManyEnemies() > 0:
            return
        if step < 10:
            moveRight()
        else:
            moveForward()


def loop() -> None:
    global last_hp
    was_hit = getMyHp() < last_hp
    last_hp = getMyHp()

    enemy = getHighHp()
    if enemy:
        fight(*enemy)
    elif was_hit:
        answer()
    else:
        march()
