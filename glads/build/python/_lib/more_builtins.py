"""The builtins that MicroPython lacks, or that differ from CPython's."""

import builtins
import sys
from heapq import heapify, heappop

from _messages import NO_KEYBOARD
from _methods import add_methods

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

# Here builtins.print and the like are still MicroPython's own, even once they are replaced.


def sort(self: list, *, key: Any = None, reverse: bool = False) -> None:
    # MicroPython's own sort shuffles ties, and takes quadratic time on a sorted list.
    items = self[::-1] if reverse else self[:]
    keys = items if key is None else [key(item) for item in items]
    if keys and type(keys[0]) not in (int, float, str, tuple, list, bool):
        self[:] = [items[place] for place in order_by_less_than(keys)]
    elif key is None:
        heapify(items)
        self[:] = [heappop(items) for _ in self]
    else:
        heap = list(zip(keys, range(len(keys))))
        heapify(heap)
        self[:] = [items[heappop(heap)[1]] for _ in items]
    if reverse:
        self.reverse()


def order_by_less_than(keys: list) -> list:
    """Sort by insertion, for objects that may tie without being equal."""
    order: list = []
    for place, key in enumerate(keys):
        low, high = 0, place
        while low < high:
            middle = (low + high) // 2
            if key < keys[order[middle]]:
                high = middle
            else:
                low = middle + 1
        order.insert(low, place)
    return order


def stable_sorted(items: Any, *, key: Any = None, reverse: bool = False) -> list:
    result = list(items)
    sort(result, key=key, reverse=reverse)
    return result


def exact_round(number: Any, ndigits: int | None = None) -> Any:
    if ndigits is None:
        return builtins.round(number)
    # MicroPython multiplies first, which makes a tie of 2.45 though it is a little more.
    if type(number) is float and ndigits > 0 and number * 10**ndigits % 1 == 0.5:
        return float("%.*f" % (ndigits, number))
    return builtins.round(number, ndigits)


def reversed_keys_too(items: Any) -> Any:
    return builtins.reversed(list(items) if isinstance(items, dict) else items)


def formatted(value: object, spec: str = "") -> str:
    return ("{:" + spec + "}").format(value)


def flushing_print(*values: object, flush: bool = False, **options: Any) -> None:
    builtins.print(*values, **options)


def no_input(prompt: str = "") -> str:
    raise EOFError(NO_KEYBOARD)


add_methods(list, sort)
for name, value in {
    "sorted": stable_sorted,
    "round": exact_round,
    "reversed": reversed_keys_too,
    "format": formatted,
    "vars": lambda value: value.__dict__,
    "print": flushing_print,
    "input": no_input,
    "exit": sys.exit,
    "quit": sys.exit,
    "RecursionError": RuntimeError,
    "ModuleNotFoundError": ImportError,
    "FileNotFoundError": OSError,
}.items():
    setattr(builtins, name, value)
