import math as _math
from random import random, randrange
from random import seed as _seed

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


def seed(value: object = None) -> None:
    _seed(value if value is None or isinstance(value, int) else hash(str(value)))


def shuffle(items: list) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = randrange(last + 1)
        items[last], items[other] = items[other], items[last]


def sample(population: Any, k: int) -> list:
    size = len(population)
    if not 0 <= k <= size:
        raise ValueError("Sample larger than population or is negative")
    # The first k steps of a shuffle, which notes only the places that it has changed.
    moved: dict = {}
    chosen = []
    for first in range(k):
        other = randrange(first, size)
        chosen.append(population[moved.get(other, other)])
        moved[other] = moved.get(first, first)
    return chosen


def choices(population: Any, weights: Any = None, *, k: int = 1) -> list:
    if weights is None:
        return [population[randrange(len(population))] for _ in range(k)]
    total = sum(weights)
    if len(weights) != len(population) or total <= 0:
        raise ValueError("there must be a weight for each item, and a total above zero")
    chosen = []
    for _ in range(k):
        left, place = random() * total, 0
        while place < len(weights) - 1 and left >= weights[place]:
            left -= weights[place]
            place += 1
        chosen.append(population[place])
    return chosen


def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
    return mu + sigma * _math.sqrt(-2 * _math.log(1 - random())) * _math.cos(_math.tau * random())


normalvariate = gauss
