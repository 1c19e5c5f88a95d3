if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


def product(*pools: Any, repeat: int = 1) -> Any:
    rows: list = [()]
    for pool in [tuple(pool) for pool in pools] * repeat:
        rows = [row + (item,) for row in rows for item in pool]
    return iter(rows)


def combinations(items: Any, r: int) -> Any:
    pool = tuple(items)
    if r == 0:
        yield ()
        return
    for place in range(len(pool) - r + 1):
        for rest in combinations(pool[place + 1:], r - 1):
            yield (pool[place],) + rest


def permutations(items: Any, r: int | None = None) -> Any:
    pool = tuple(items)
    length = len(pool) if r is None else r
    if length == 0:
        yield ()
        return
    for place in range(len(pool)):
        for rest in permutations(pool[:place] + pool[place + 1:], length - 1):
            yield (pool[place],) + rest
