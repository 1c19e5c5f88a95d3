"""Settings that programs often make, and that change nothing here."""

path: list = []


def setrecursionlimit(limit: int) -> None:
    pass
