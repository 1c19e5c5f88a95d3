"""Lets the library add methods to a built-in type."""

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
