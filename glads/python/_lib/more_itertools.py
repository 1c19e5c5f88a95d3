def product(*pools, repeat: int = 1):
    rows: list = [()]
    for pool in [tuple(pool) for pool in pools] * repeat:
        rows = [row + (item,) for row in rows for item in pool]
    return iter(rows)


def combinations(items, r: int):
    pool = tuple(items)
    if r == 0:
        yield ()
        return
    for place in range(len(pool) - r + 1):
        for rest in combinations(pool[place + 1 :], r - 1):
            yield (pool[place],) + rest


def permutations(items, r: int | None = None):
    pool = tuple(items)
    length = len(pool) if r is None else r
    if length == 0:
        yield ()
        return
    for place in range(len(pool)):
        for rest in permutations(pool[:place] + pool[place + 1 :], length - 1):
            yield (pool[place],) + rest
