"""Formats a float whose spec has no type, as in {x:>8}. MicroPython would cut it to six digits and drop its ".0"."""

from _methods import add_methods

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

own_format = str.format


def with_type(value: float, spec: str) -> str:
    """Return a spec with the precision and the type that give CPython's digits."""
    shown = repr(value)
    start, point, precision = spec.rpartition(".")
    if point and precision.isdigit():
        spec, digits = start, max(int(precision), 1)
        rounded, _, exponent = ("%.*e" % (digits - 1, value)).partition("e")
        if exponent:
            is_plain = -4 <= int(exponent) < digits - 1
            shown = "%.*f" % (digits - 1 - int(exponent), value) if is_plain else rounded
            shown = shown.rstrip("0") + ("e" if not is_plain else "0" if shown.rstrip("0")[-1] == "." else "")
    number, e, _ = shown.partition("e")
    return "%s.%d%s" % (spec, len(number.partition(".")[2]), e or "f")


def fill(template: str, args: tuple, keywords: dict, unnamed: Any) -> str:
    done = ""
    while "{" in template:
        plain, _, template = template.partition("{")
        done += own_format(plain)
        if template[0] == "{":
            done, template = done + "{", template[1:]
            continue
        field, _, template = template.partition("}")
        while field.count("{") > field.count("}"):
            more, _, template = template.partition("}")
            field += "}" + more
        name, _, spec = field.partition(":")
        name, mark, conversion = name.partition("!")
        value = args[int(name)] if name.isdigit() else keywords[name] if name else next(unnamed)
        spec = fill(spec, args, keywords, unnamed)
        if type(value) is float and not mark and spec and spec[-1] not in "eEfFgGn%":
            spec = with_type(value, spec)
        done += own_format("{%s%s%s}" % (mark, conversion, spec and ":" + spec), value)
    return done + own_format(template)


def format(self: str, *args: Any, **keywords: Any) -> str:
    text = own_format(self, *args, **keywords)  # It refuses a template that fill could not read.
    if float in map(type, args + tuple(keywords.values())):
        return fill(self, args, keywords, iter(args))
    return text


add_methods(str, format)
