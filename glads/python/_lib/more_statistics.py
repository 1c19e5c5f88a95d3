def mean(numbers) -> float:
    values = list(numbers)
    total = sum(values)
    return total // len(values) if isinstance(total, int) and total % len(values) == 0 else total / len(values)


def median(numbers) -> float:
    values = sorted(numbers)
    middle = len(values) // 2
    return values[middle] if len(values) % 2 else (values[middle - 1] + values[middle]) / 2
