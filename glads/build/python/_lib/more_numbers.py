"""The kinds of number, for isinstance, as tuples of types. Blockly's generator writes that test."""

import builtins

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

Integral = Rational = (int, bool)
Real = Integral + (float,)
Number = Complex = Real + (complex,)


def _is_instance(value: object, kinds: Any) -> bool:
    # MicroPython's own, which builtins.isinstance stays, does not look into a tuple inside a tuple.
    return builtins.isinstance(value, kinds) or type(kinds) is tuple and any(_is_instance(value, k) for k in kinds)


setattr(builtins, "isinstance", _is_instance)
