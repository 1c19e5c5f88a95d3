if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


def nsmallest(n: int, items: Any, key: Any = None) -> list:
    return sorted(items, key=key)[:max(n, 0)]


def nlargest(n: int, items: Any, key: Any = None) -> list:
    return sorted(items, key=key, reverse=True)[:max(n, 0)]
