if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

add, sub, mul, neg = (lambda a, b: a + b), (lambda a, b: a - b), (lambda a, b: a * b), (lambda a: -a)


def itemgetter(first: Any, *more: Any) -> Any:
    return lambda items: (items[first],) + tuple(items[key] for key in more) if more else items[first]
