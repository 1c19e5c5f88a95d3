if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


def _search(items: Any, low: int, high: int | None, key: Any, goes_before: Any) -> int:
    high = len(items) if high is None else high
    while low < high:
        middle = (low + high) // 2
        if goes_before(key(items[middle]) if key else items[middle]):
            high = middle
        else:
            low = middle + 1
    return low


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _search(a, lo, hi, key, lambda item: not item < x)


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _search(a, lo, hi, key, lambda item: x < item)


def insort_left(a: list, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(bisect_left(a, key(x) if key else x, lo, hi, key=key), x)


def insort_right(a: list, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(bisect_right(a, key(x) if key else x, lo, hi, key=key), x)


bisect, insort = bisect_right, insort_right
