"""Undo and redo over immutable values, for both tables."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, now: T, depth: int = 500) -> None:
        self.now = now
        self.past: deque[T] = deque(maxlen=depth)
        self.future: list[T] = []

    @property
    def can_undo(self) -> bool:
        return bool(self.past)

    @property
    def can_redo(self) -> bool:
        return bool(self.future)

    def push(self, new: T) -> None:
        """A gesture that changed nothing is not worth an undo."""
        if new != self.now:
            self.remember(self.now)
            self.now = new

    def remember(self, before: T) -> None:
        """For something that changes by itself, whose owner sets `now` before undo and redo."""
        self.past.append(before)
        self.future.clear()

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()
