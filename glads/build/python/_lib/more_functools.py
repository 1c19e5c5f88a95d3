if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


def lru_cache(maxsize: Any = 128) -> Any:
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function: Any) -> Any:
        results: dict = {}

        def cached(*args: Any, **keywords: Any) -> Any:
            key = args, tuple(keywords.items())
            if key not in results:
                results[key] = function(*args, **keywords)
            result = results[key]
            if maxsize is not None:
                results[key] = results.pop(key)
                if len(results) > maxsize:
                    del results[next(iter(results))]
            return result

        return cached

    return decorate


cache = lru_cache(None)


def cmp_to_key(compare: Any) -> type:
    class Key:
        def __init__(self, value: object) -> None:
            self.value = value

        def __lt__(self, other: Any) -> bool:
            return compare(self.value, other.value) < 0

        def __gt__(self, other: Any) -> bool:
            return compare(self.value, other.value) > 0

    return Key
