"""MicroPython skips annotations, so these names need only exist."""


class _Anything:
    def __getitem__(self, _: object) -> object:
        return self

    def __call__(self, *args: object, **keywords: object) -> object:
        return self


Any = Callable = ClassVar = Deque = Dict = Final = Iterable = Iterator = Generator = _Anything()
List = Literal = Mapping = Optional = Sequence = Set = Tuple = Type = TypeVar = Union = Any
AnyStr = Collection = Counter = DefaultDict = FrozenSet = Hashable = NoReturn = Self = TypeAlias = Any
TYPE_CHECKING = False


def cast(_: object, value: object) -> object:
    return value
