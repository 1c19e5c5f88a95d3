"""The builtins and methods that MicroPython lacks, and a sort that is stable."""

import builtins
import sys
from heapq import heapify, heappop

import uctypes

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

# The dicts that add_methods has put in place, where the collector does not look.
kept: list = []


def add_methods(kind: type, *methods: Any) -> None:
    """Point a built-in type (an mp_obj_type_t) at a larger dict of methods."""
    names = dict(kind.__dict__)
    names.update({method.__name__: method for method in methods})
    kept.append(names)
    slot = uctypes.bytes_at(id(kind) + 19, 1)[0]
    uctypes.bytearray_at(id(kind) + 16 + 4 * slot, 4)[:] = id(names).to_bytes(4, "little")


def sort(self: list, *, key: Any = None, reverse: bool = False) -> None:
    # MicroPython's own sort shuffles ties, and takes quadratic time on a sorted list.
    items = self[::-1] if reverse else self[:]
    if key is None:
        heapify(items)
        self[:] = [heappop(items) for _ in self]
    else:
        heap = [(key(item), place) for place, item in enumerate(items)]
        heapify(heap)
        self[:] = [items[heappop(heap)[1]] for _ in items]
    if reverse:
        self.reverse()


def stable_sorted(items: Any, *, key: Any = None, reverse: bool = False) -> list:
    result = list(items)
    sort(result, key=key, reverse=reverse)
    return result


def ljust(self: str, width: int, fill: str = " ") -> str:
    return self + fill * (width - len(self))


def rjust(self: str, width: int, fill: str = " ") -> str:
    return fill * (width - len(self)) + self


def zfill(self: str, width: int) -> str:
    sign = self[:1] if self[:1] in "+-" else ""
    return sign + rjust(self[len(sign):], width - len(sign), "0")


def capitalize(self: str) -> str:
    return self[:1].upper() + self[1:].lower()


def title(self: str) -> str:
    return "".join(c.lower() if before.isalpha() or before > "~" else c.upper() for before, c in zip(" " + self, self))


def isalnum(self: str) -> bool:
    return self != "" and all(c.isalpha() or c.isdigit() for c in self)


def formatted(value: object, spec: str = "") -> str:
    return ("{:" + spec + "}").format(value)


def flushing_print(*values: object, flush: bool = False, **options: Any) -> None:
    builtins.print(*values, **options)  # The module's attribute is still MicroPython's own.


def no_input(prompt: str = "") -> str:
    raise EOFError("nobody can type while a program plays")


add_methods(list, sort)
add_methods(str, ljust, rjust, zfill, capitalize, title, isalnum)
for name, value in {
    "sorted": stable_sorted,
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
