"""What all tools have in common."""

from enum import Enum, auto

import numpy as np

from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.geometry import Ints
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table

# A pointer that stays within this many stone radii has not moved: hands and trackpads tremble.
TREMOR = 0.7


class Shortfall(Enum):
    """Why a gesture did less than was asked."""

    HEAP_EMPTY = auto()
    COLOUR_USED_UP = auto()
    TOO_FEW_TO_COPY = auto()
    OUTLINE_OPEN = auto()
    NOTHING_CIRCLED = auto()


class Gesture:
    """One use of a tool. Making it is the press."""

    def __init__(self, table: Table, start: complex) -> None:
        self.table = table
        self.stones = table.stones
        self.start = start
        self.notice: Shortfall | None = None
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

    def next_stone(self) -> int | None:
        """The next of the chosen colour to leave the heap."""
        return self.table.heap.next_stone(self.table.colour)

    def run_out(self) -> None:
        """Tell the player that there is no next stone."""
        self.notice = Shortfall.COLOUR_USED_UP if self.table.heap.count else Shortfall.HEAP_EMPTY

    def tidy_heap(self) -> None:
        """After laying stones. Picking out a colour has left holes in the heap."""
        heap = self.table.heap
        if self.table.colour is not StoneColour.MIXED:
            heap.stack(heap.centre)
        heap.leave_picture()
