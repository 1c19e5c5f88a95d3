"""MicroPython's deque needs a greatest length, its defaultdict is no dict, and it has no Counter."""

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any


class deque:
    def __init__(self, items: Any = (), maxlen: int | None = None) -> None:
        # The front part is kept reversed, so that both ends are the end of a list.
        self._front: list = []
        self._back: list = []
        self.maxlen = maxlen
        self.extend(items)

    def append(self, item: object) -> None:
        self._back.append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.popleft()

    def appendleft(self, item: object) -> None:
        self._front.append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def extend(self, items: Any) -> None:
        for item in items:
            self.append(item)

    def pop(self) -> Any:
        return (self._back or self._refill(self._back, self._front)).pop()

    def popleft(self) -> Any:
        return (self._front or self._refill(self._front, self._back)).pop()

    def _refill(self, empty: list, other: list) -> list:
        if not other:
            raise IndexError("pop from an empty deque")
        half = (len(other) + 1) // 2
        empty.extend(other[half - 1::-1])
        other[:half] = []
        return empty

    def rotate(self, steps: int = 1) -> None:
        for _ in range(steps % len(self) if self else 0):
            self.appendleft(self.pop())

    def count(self, item: object) -> int:
        return self._front.count(item) + self._back.count(item)

    def clear(self) -> None:
        self._front, self._back = [], []

    def __len__(self) -> int:
        return len(self._front) + len(self._back)

    def __iter__(self) -> Any:
        return iter(self._front[::-1] + self._back)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, deque) and list(self) == list(other)

    def __getitem__(self, place: int) -> Any:
        if not -len(self) <= place < len(self):
            raise IndexError("deque index out of range")
        place = place % len(self) - len(self._front)
        return self._back[place] if place >= 0 else self._front[-1 - place]

    def __repr__(self) -> str:
        return "deque(%r%s)" % (list(self), "" if self.maxlen is None else ", maxlen=%d" % self.maxlen)


class defaultdict(dict):
    def __init__(self, default_factory: Any = None, *args: Any) -> None:
        super().__init__(*args)
        self.default_factory = default_factory

    def __getitem__(self, key: object) -> Any:
        if key not in self and self.default_factory:
            self[key] = self.default_factory()
        return super().__getitem__(key)


class Counter(dict):
    def __init__(self, items: Any = ()) -> None:
        super().__init__()
        self.update(items)

    def __getitem__(self, key: object) -> int:
        return self.get(key, 0)

    def update(self, items: Any = ()) -> None:  # type: ignore[override]
        for item in items:
            self[item] += items[item] if isinstance(items, dict) else 1

    def most_common(self, n: int | None = None) -> list:
        return sorted(self.items(), key=lambda pair: pair[1], reverse=True)[:n]

    def __repr__(self) -> str:
        return "Counter({%s})" % ", ".join("%r: %r" % pair for pair in self.most_common())
