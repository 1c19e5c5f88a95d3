if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


def mean(numbers: Any) -> float:
    values = list(numbers)
    total = sum(values)
    return total // len(values) if isinstance(total, int) and total % len(values) == 0 else total / len(values)


def median(numbers: Any) -> float:
    values = sorted(numbers)
    middle = len(values) // 2
    return values[middle] if len(values) % 2 else (values[middle - 1] + values[middle]) / 2


def mode(items: Any) -> Any:
    values = list(items)
    return max(values, key=values.count)


def _spread(numbers: Any, fewer: int) -> float:
    values = list(numbers)
    middle = mean(values)
    return (sum((value - middle) ** 2 for value in values) / (len(values) - fewer)) ** 0.5


def stdev(numbers: Any) -> float:
    return _spread(numbers, 1)


def pstdev(numbers: Any) -> float:
    return _spread(numbers, 0)
