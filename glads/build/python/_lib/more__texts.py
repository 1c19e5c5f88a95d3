"""The methods of str that MicroPython lacks, or that know only ASCII."""

from _methods import add_methods


def ljust(self: str, width: int, fill: str = " ") -> str:
    return self + fill * (width - len(self))


def rjust(self: str, width: int, fill: str = " ") -> str:
    return fill * (width - len(self)) + self


def zfill(self: str, width: int) -> str:
    sign = self[:1] if self[:1] in "+-" else ""
    return sign + rjust(self[len(sign):], width - len(sign), "0")


def center(self: str, width: int, fill: str = " ") -> str:
    room = width - len(self)
    return ljust(fill * (room // 2 + (room & width & 1)) + self, width, fill)


# MicroPython's own methods know only ASCII's letters, and strip byte by byte.
ascii_upper, ascii_lower, ascii_isalpha = str.upper, str.lower, str.isalpha
ascii_strip, ascii_lstrip, ascii_rstrip = str.strip, str.lstrip, str.rstrip
SMALL = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿāăąćčďđēėęěğīįĺľłńňōőœŕřśşšţťūůűųźżžșțẽĩũ"
CAPITAL = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŸĀĂĄĆČĎĐĒĖĘĚĞĪĮĹĽŁŃŇŌŐŒŔŘŚŞŠŢŤŪŮŰŲŹŻŽȘȚẼĨŨ"
LETTERS = SMALL + CAPITAL + "ßªº"


def isascii(self: str) -> bool:
    return len(self.encode()) == len(self)


def swap_letters(text: str, old: str, new: str) -> str:
    return text if isascii(text) else "".join([new[old.find(c)] if c > "~" and c in old else c for c in text])


def upper(self: str) -> str:
    return swap_letters(ascii_upper(self), SMALL, CAPITAL).replace("ß", "SS")


def lower(self: str) -> str:
    return swap_letters(ascii_lower(self), CAPITAL, SMALL)


def isalpha(self: str) -> bool:
    return ascii_isalpha(self) or not isascii(self) and all(ascii_isalpha(c) or c in LETTERS for c in self)


def isupper(self: str) -> bool:
    return self == upper(self) != lower(self)


def islower(self: str) -> bool:
    return self == lower(self) != upper(self)


def swapcase(self: str) -> str:
    return "".join(lower(c) if isupper(c) else upper(c) for c in self)


def capitalize(self: str) -> str:
    return upper(self[:1]) + lower(self[1:])


def title(self: str) -> str:
    return "".join(lower(c) if isalpha(before) else upper(c) for before, c in zip(" " + self, self))


def isalnum(self: str) -> bool:
    return self != "" and all(isalpha(c) or c.isdigit() for c in self)


def lstrip(self: str, chars: str | None = None) -> str:
    if chars is None:
        return ascii_lstrip(self)
    return self[next((place for place, c in enumerate(self) if c not in chars), len(self)):]


def rstrip(self: str, chars: str | None = None) -> str:
    if chars is None:
        return ascii_rstrip(self)
    while self and self[-1] in chars:
        self = self[:-1]
    return self


def strip(self: str, chars: str | None = None) -> str:
    return ascii_strip(self) if chars is None else lstrip(rstrip(self, chars), chars)


add_methods(
    str, ljust, rjust, center, zfill, strip, lstrip, rstrip,
    upper, lower, swapcase, capitalize, title, isascii, isalpha, isalnum, isupper, islower,
)
