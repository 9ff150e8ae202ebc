"""Undo and redo over immutable values, such as Tableaus."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")

_REMEMBERED = 500


class History(Generic[T]):
    def __init__(self, now: T) -> None:
        self.now = now
        self._past: deque[T] = deque(maxlen=_REMEMBERED)
        self._future: list[T] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def push(self, new: T) -> None:
        """A gesture that changed nothing is not worth an undo."""
        if new != self.now:
            self._past.append(self.now)
            self._future.clear()
            self.now = new

    def undo(self) -> None:
        if self._past:
            self._future.append(self.now)
            self.now = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.now)
            self.now = self._future.pop()
