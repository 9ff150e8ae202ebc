"""What all tools have in common."""

from enum import Enum, auto

import numpy as np

from talking_stones.physics.stones.geometry import Ints
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table

# A pointer that stays within this many stone radii has not moved: hands and trackpads tremble.
TREMOR = 0.7


class Notice(Enum):
    """Why a gesture did less than was asked."""

    HEAP_EMPTY = auto()
    TOO_FEW_TO_COPY = auto()
    OUTLINE_OPEN = auto()
    NOTHING_CIRCLED = auto()


class Gesture:
    """One use of a tool. Making it is the press."""

    def __init__(self, table: Table, start: complex) -> None:
        self.table = table
        self.stones = table.stones
        self.start = start
        self.notice: Notice | None = None
        self.waited = 0.0
        """How far a pointer that rests has come toward lifting a stone, from 0 to 1."""
        # The stones to leave selected, and the lasso to show meanwhile.
        self.chosen: Ints = np.empty(0, dtype=np.int64)
        self.lasso: list[complex] = []

    @property
    def kind(self) -> "type[Gesture]":
        return type(self)

    def move(self, point: complex) -> None:
        """The pointer is now here."""

    def step(self, seconds: float) -> None:
        """Time has passed with the pointer down."""

    def release(self) -> None:
        """The pointer is up."""

    def has_effect(self, before: Picture) -> bool:
        """Whether there is anything to undo."""
        return self.table.picture() != before

    def strayed(self, point: complex) -> bool:
        return abs(point - self.start) > TREMOR * self.stones.radius

    def heap_has_stones(self) -> bool:
        """If it has none, the player is told."""
        if not self.table.heap.count:
            self.notice = Notice.HEAP_EMPTY
        return self.table.heap.count > 0

    def lay(self, row: int, spot: complex, layer: int = 0) -> None:
        """Fly a stone from the heap into the picture."""
        self.stones.in_heap[row] = False
        self.stones.send(row, spot, layer)
