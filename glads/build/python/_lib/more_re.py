"""MicroPython's regular expressions read what they do not know as plain text, and match bytes for characters.

Here a pattern is rewritten in the forms that they do know, and whatever cannot be raises.
"""

from re import compile as _own_compile

from _messages import MISREAD_IN_TEXT as _MISREAD_IN_TEXT
from _messages import MISREAD_PATTERN as _MISREAD_PATTERN

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "f": "\f", "v": "\v"}
# The UTF-8 of any character past ASCII.
_WIDE = b"[\xc0-\xdf]@|[\xe0-\xef]@@|[\xf0-\xf7]@@@".replace(b"@", b"[\x80-\xbf]")


def _refuse(part: str) -> Any:
    raise ValueError(_MISREAD_PATTERN.format(part=part))


def _take(rest: list, in_class: bool) -> str:
    """Take a character or an escape from a pattern's reversed characters."""
    part = rest.pop() if rest else _refuse("[")
    if part == "\\":
        part = rest.pop() if rest else _refuse(part)
        if part in _CONTROLS:
            return _CONTROLS[part]
        part = "\\" + part
        if part[1].isdigit() or "a" <= part[1].lower() <= "z" and part[1] not in ("dsw" if in_class else "dswDSW"):
            _refuse(part)
    return _refuse("[%s]" % part) if in_class and part[-1] > "~" or part[-1] == "\0" else part


def _rewrite(pattern: str, wide: bool) -> list:
    """Return a pattern's parts, for a text that is all ASCII or, if wide, is not."""
    parts: list = []
    rest = list(pattern)[::-1]
    while rest:
        part = _take(rest, False)
        if part == "[":
            while part in ("[", "[^") or rest[-1:] != ["]"]:
                part += _refuse(part + "]") if rest[-1:] == ["]"] else _take(rest, True)
            part += rest.pop()
        part = {".": "[^\n]", "\\D": "[^\\d]", "\\S": "[^\\s]"}.get(part, part)
        ahead = "".join(rest[::-1]) if part in "{(*+?" else ""
        least, comma, most = ahead.partition("}")[0].partition(",")
        if part == "{" and "}" in ahead and ("0" + least + most).isdigit() and least + comma:
            del rest[-len(least + comma + most) - 1:]
            if not parts or parts[-1] in (b"(", b")", b"|", b"*", b"+", b"?") or rest[-1:] in (["?"], ["+"]):
                _refuse("{%s%s%s}" % (least, comma, most))
            atom, count = parts.pop(), int(least or 0)
            optional = (atom + b"?") * (int(most) - count) if most else atom + b"*" if comma else b""
            parts.append(b"(?:" + atom * count + optional + b")")
        elif part == "(" and ahead[:1] == "?" and ahead[:2] != "?:" or part in ("*", "+", "?") and ahead[:1] == "+":
            _refuse(part + ahead[:2 if part == "(" else 1])
        elif wide and ("\\w" in part or part == "\\W"):
            raise ValueError(_MISREAD_IN_TEXT.format(part=part))
        elif wide and part[:2] == "[^":
            parts.append(b"(?:[^\x80-\xff" + part[2:].encode() + b"|" + _WIDE + b")")
        else:
            parts.append(("(?:%s)" % part if part[-1] > "~" else part).encode())
    return parts


class Pattern:
    def __init__(self, pattern: str) -> None:
        self.pattern, parts = pattern, _rewrite(pattern, False)
        self.groups = sum(1 for part, after in zip(parts, parts[1:]) if part == b"(" and after != b"?")
        self._has_end = b"$" in parts
        self._compiled: dict = {}

    def _for(self, text: str, form: bytes = b"@") -> Any:
        if self._has_end and text[-1:] == "\n":  # CPython's also matches before that.
            raise ValueError(_MISREAD_IN_TEXT.format(part="$"))
        key = form, len(text.encode()) > len(text)
        if key not in self._compiled:
            self._compiled[key] = _own_compile(form.replace(b"@", b"".join(_rewrite(self.pattern, key[1]))))
        return self._compiled[key]

    def _for_all(self, text: str) -> Any:
        """MicroPython stops looking at an empty match."""
        return _refuse(self.pattern) if self.match("") else self._for(text)

    def match(self, text: str, *bounds: int) -> Any:
        return self._for(text).match(text, *[len(text[:bound].encode()) for bound in bounds])

    def search(self, text: str, *bounds: int) -> Any:
        return self._for(text).search(text, *[len(text[:bound].encode()) for bound in bounds])

    def fullmatch(self, text: str) -> Any:
        return self._for(text, b"(?:@)$").match(text)

    def split(self, text: str, maxsplit: int = 0) -> list:
        return self._for_all(text).split(text, maxsplit)

    def sub(self, repl: Any, text: str, count: int = 0) -> str:
        for escaped in [] if callable(repl) else repl.replace("\\\\", "").split("\\")[1:]:
            if not "1" <= escaped[:1] <= "9" and not (escaped[:2] == "g<" and escaped[2:3].isdigit()):
                _refuse("\\" + escaped[:1])
        return self._for_all(text).sub(repl, text, count)

    def findall(self, text: str) -> list:
        found = []

        def note(match: Any) -> str:
            groups = tuple(match.group(n + 1) or "" for n in range(self.groups))
            found.append(groups if len(groups) > 1 else match.group(len(groups)) or "")
            return ""

        self.sub(note, text)
        return found


_patterns: dict = {}


def compile(pattern: Any) -> Pattern:
    if isinstance(pattern, Pattern):
        return pattern
    if pattern not in _patterns:
        if len(_patterns) == 50:
            _patterns.clear()
        _patterns[pattern] = Pattern(pattern)
    return _patterns[pattern]


def _by_pattern(method: Any) -> Any:
    return lambda pattern, *args, **keywords: method(compile(pattern), *args, **keywords)


def match(pattern: Any, text: str) -> Any:
    return compile(pattern).match(text)


def search(pattern: Any, text: str) -> Any:
    return compile(pattern).search(text)


fullmatch = _by_pattern(Pattern.fullmatch)
split, sub, findall = _by_pattern(Pattern.split), _by_pattern(Pattern.sub), _by_pattern(Pattern.findall)
