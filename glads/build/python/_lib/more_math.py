from math import factorial, sqrt

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


def hypot(x: float = 0.0, y: float = 0.0, *more: float) -> float:
    flat = sqrt(x * x + y * y)
    return hypot(flat, *more) if more else flat


def dist(p: Any, q: Any) -> float:
    if len(p) != len(q):
        raise ValueError("both points must have the same number of dimensions")
    total = 0.0
    for a, b in zip(p, q):
        total += (a - b) * (a - b)
    return sqrt(total)


def gcd(*numbers: int) -> int:
    result = 0
    for n in numbers:
        while n:
            result, n = n, result % n
    return abs(result)


def lcm(*numbers: int) -> int:
    result = 1
    for n in numbers:
        result = abs(result * n) // (gcd(result, n) or 1)
    return result


def comb(n: int, k: int) -> int:
    return factorial(n) // (factorial(k) * factorial(n - k)) if k <= n else 0


def prod(numbers: Any, start: float = 1) -> float:
    for n in numbers:
        start *= n
    return start


def isqrt(n: int) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = n
    while root * root > n:
        root = (root + n // root) // 2
    return root
