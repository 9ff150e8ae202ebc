"""What all tools have in common."""

from enum import Enum, auto

from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.geometry import Ints
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table

# A pointer that stays within this many stone radii has not moved: hands and trackpads tremble.
TREMOR = 0.7


class Shortfall(Enum):
    """Why a gesture did not do what was asked."""

    HEAP_EMPTY = auto()
    COLOUR_USED_UP = auto()
    OUTLINE_OPEN = auto()
    NO_EFFECT = auto()
    NO_HAND = auto()


class Gesture:
    """One use of a tool. Making it is the press."""

    def __init__(self, table: Table, start: complex) -> None:
        self.table = table
        self.stones = table.stones
        self.start = start
        self.notice: Shortfall | None = None
        self.reach = 0.0
        """The radius within which it is taking stones, if it does."""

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
        """The next to leave the heap: of the chosen colour, while there is any."""
        rows = self.table.heap.outermost(1, self.table.colour)
        if not len(rows):
            self.notice = Shortfall.HEAP_EMPTY
        return int(rows[0]) if len(rows) else None

    def take_stones(self, rows: Ints | int) -> None:
        """Take these from the heap, and own up if one has the wrong colour."""
        self.stones.in_heap[rows] = False
        if not self.table.colour.among(self.stones.ids[rows]).all():
            self.notice = Shortfall.COLOUR_USED_UP

    def tidy_heap(self) -> None:
        """After laying stones. Picking out a colour has left holes in the heap."""
        heap = self.table.heap
        if self.table.colour is not StoneColour.MIXED:
            heap.stack(heap.centre)
        heap.leave_picture()
