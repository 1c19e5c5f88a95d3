"""Plain enumerations. MicroPython has no metaclasses, so the class statement makes an object in a class's place."""

import builtins

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

_build_class = builtins.__build_class__


class auto:
    pass


class Enum:
    def __init__(self, owner: str, name: str, value: object) -> None:
        self._owner, self.name, self.value = owner, name, value

    def __str__(self) -> str:
        return "%s.%s" % (self._owner, self.name)

    def __repr__(self) -> str:
        return "<%s: %r>" % (self, self.value)


class _Enumeration:
    def __init__(self, kind: Any) -> None:
        self._members: dict = {}
        value: Any = 0
        for name, given in kind.__dict__.items():
            if name[0] != "_" and not callable(given):
                value = value + 1 if isinstance(given, auto) else given
                self._members[name] = kind(kind.__name__, name, value)
                setattr(self, name, self._members[name])

    def __call__(self, value: object) -> Enum:
        for member in self:
            if member.value == value:
                return member
        raise ValueError("%r is not a valid value" % value)

    def __getitem__(self, name: str) -> Enum:
        return self._members[name]

    def __iter__(self) -> Any:
        return iter(self._members.values())

    def __len__(self) -> int:
        return len(self._members)


def _build(body: Any, name: str, *bases: Any) -> Any:
    kind = _build_class(body, name, *bases)
    return _Enumeration(kind) if Enum in bases else kind


setattr(builtins, "__build_class__", _build)
