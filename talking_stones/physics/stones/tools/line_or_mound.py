"""The Stones tool: drag for a line, hold still for a mound, click for one stone."""

import math

from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.carry import Carry
from talking_stones.physics.stones.tools.gesture import Gesture
from talking_stones.physics.stones.tools.line import Line
from talking_stones.physics.stones.tools.pour import Pour

FIRST_HANDFUL = 7  # So that the shortest hold makes a mound, and not a stone or two.
LEAVES_MOUND = 2.5  # Stone radii.
# A mound that is dragged away from this soon was only a pause before the drag.
SECOND_THOUGHTS_SECONDS = 1.2


class LineOrMound(Gesture):
    """If it begins on a `lone` stone, a drag carries that stone instead."""

    def __init__(
        self, table: Table, start: complex, hold_seconds: float, lone: int | None, *, on_top: bool
    ) -> None:
        super().__init__(table, start)
        self._lone, self._on_top = lone, on_top
        self._heap_before = table.heap.count
        self._doing: Gesture = Line(table, start, on_top=on_top)
        self._until_pouring = hold_seconds
        self._poured_for = 0.0
        self._dragged = False
        self.poured = 0
        """How many stones lie in a mound at the start."""

    @property
    def kind(self) -> type[Gesture]:
        return self._doing.kind

    def move(self, point: complex) -> None:
        if isinstance(self._doing, Pour):
            if abs(point - self.start) < LEAVES_MOUND * self.stones.radius:
                return
            if self._poured_for < SECOND_THOUGHTS_SECONDS:
                self._doing.take_back()
                self.poured = 0
            self.table.calm()
            self._doing = Line(self.table, self.start, on_top=self._on_top)
        if not self._dragged and self.strayed(point):
            self._dragged = True
            if self._lone is not None and not self.poured:
                self._doing = Carry(self.table, self.start, self._lone, math.inf)
        if self._dragged:
            self._doing.move(point)

    def step(self, seconds: float) -> None:
        self._doing.step(seconds)
        self.notice = self._doing.notice
        if isinstance(self._doing, Pour):
            self._poured_for += seconds
            self.poured = self._heap_before - self.table.heap.count
        elif not self._dragged:  # Only a pause at the start pours: one at a corner is thinking.
            self._until_pouring -= seconds
            if self._until_pouring <= 0:
                self._doing = Pour(self.table, self.start, FIRST_HANDFUL)

    def release(self) -> None:
        if not self._dragged and self.table.heap.count == self._heap_before:
            # A click on a line, or on the very top of a mound: one stone finds its own place.
            self._doing = Pour(self.table, self.start)
            self.poured = self._heap_before - self.table.heap.count
        self._doing.release()
        self.notice = self._doing.notice
