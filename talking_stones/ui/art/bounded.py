"""A cache that is limited by the memory it holds, since a sprite's size depends on the screen."""

from collections import deque
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Bounded(dict[Key, Value]):
    """Forgets its oldest entries first. Reading is a plain dict's, which a frame does often."""

    def __init__(self, megabytes: float) -> None:
        super().__init__()
        self._room = megabytes * 2**20
        self._weights: deque[tuple[Key, int]] = deque()

    def keep(self, key: Key, value: Value, size_bytes: int) -> Value:
        """Store a value under a key that is not there yet."""
        weight = size_bytes + 400
        self._room -= weight
        while self._room < 0 and self._weights:
            oldest, freed = self._weights.popleft()
            del self[oldest]
            self._room += freed
        self._weights.append((key, weight))
        self[key] = value
        return value
