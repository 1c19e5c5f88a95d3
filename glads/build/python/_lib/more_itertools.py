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


def pairwise(items: Any) -> Any:
    rest = iter(items)
    for before in rest:
        for item in rest:
            yield before, item
            before = item


def zip_longest(*pools: Any, fillvalue: object = None) -> Any:
    rows = [list(pool) for pool in pools]
    for place in range(max([0] + [len(row) for row in rows])):
        yield tuple(row[place] if place < len(row) else fillvalue for row in rows)


def tee(items: Any, n: int = 2) -> tuple:
    # MicroPython's own returns one iterator n times.
    rest = iter(items)
    seen: list = []

    def copy() -> Any:
        place = 0
        while True:
            if place == len(seen):
                try:
                    seen.append(next(rest))
                except StopIteration:
                    return
            yield seen[place]
            place += 1

    return tuple(copy() for _ in range(n))
