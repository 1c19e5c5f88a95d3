"""Ram, a warrior: runs from corner to corner, raises its shield, charges the nearest
enemy and stays on it. It plays exactly as ram.c does."""
from gladcode import *

CORNERS = [(19, 19), (6, 6), (19, 6), (6, 19)]
last_hp = 0.0
ticks = 0


def setup() -> None:
    setName("Ram")
    setSTR(9)
    setAGI(4)
    setINT(2)
    upgradeAGI()


def fight(x: float, y: float) -> None:
    distance = getDist(x, y)
    threatened = distance < 2 or not areYouAWarrior(x, y)

    # A block costs 25 AP. Keep 10 more for the charge.
    if threatened and getBlockTimeLeft() == 0 and getMyAp() >= 35 and doYouSeeMe(x, y):
        block()
    elif distance <= 1:
        attackMelee(x, y)
    elif distance > 1.5 and getMyAp() >= 10:
        charge()
    else:
        moveTo(x, y)


def search() -> None:
    global ticks
    ticks += 1
    if ticks % 20 < 5:
        turn(60)
    else:
        moveTo(*CORNERS[ticks // 150 % 4])


def answer() -> None:
    """Shoot back at an unseen enemy, step out of its line of fire, and go after it."""
    turnToHeading(whereThatCameFrom())
    for _ in range(2):
        if howManyEnemies() == 0:
            attackRanged(*getMyCoords())  # to aim at yourself is to shoot straight ahead
    for step in range(47):
        if howManyEnemies() > 0:
            return
        if step < 7:
            moveRight()
        else:
            moveForward()


def loop() -> None:
    global last_hp
    was_hit = getMyHp() < last_hp
    last_hp = getMyHp()

    enemy = getCloseEnemy()
    if enemy and lockOnTarget(*enemy):
        fight(*enemy)
    elif was_hit:
        answer()
    else:
        search()
