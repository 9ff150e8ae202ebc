"""The starting tool on bare felt: drag for a line, hold still for a mound, tap for one stone."""

from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture
from talking_stones.physics.stones.tools.line import Line
from talking_stones.physics.stones.tools.pour import Pour

FIRST_HANDFUL = 7  # So that the shortest hold makes a mound, and not a stone or two.
LEAVES_MOUND = 2.5  # Stone radii.
# A mound that is dragged away from this soon was only a pause before the line.
SECOND_THOUGHTS_SECONDS = 1.2


class LineOrMound(Gesture):
    def __init__(self, table: Table, start: complex, hold_seconds: float) -> None:
        super().__init__(table, start)
        self._doing: Gesture = Line(table, start)
        # Only a pause at the very start pours: one at a corner is someone thinking.
        self._until_pouring: float | None = hold_seconds
        self._poured_for = 0.0

    @property
    def kind(self) -> type[Gesture]:
        return self._doing.kind

    def move(self, point: complex) -> None:
        if isinstance(self._doing, Pour):
            if abs(point - self.start) < LEAVES_MOUND * self.stones.radius:
                return
            if self._poured_for < SECOND_THOUGHTS_SECONDS:
                self._doing.take_back()
            self.table.calm()
            self._doing = Line(self.table, self.start)
        if self.strayed(point):
            self._until_pouring = None
        if self._until_pouring is None:
            self._doing.move(point)

    def step(self, seconds: float) -> None:
        self._doing.step(seconds)
        self.notice = self._doing.notice
        if isinstance(self._doing, Pour):
            self._poured_for += seconds
        elif self._until_pouring is not None:
            self._until_pouring -= seconds
            if self._until_pouring <= 0:
                self._until_pouring = None
                self._doing = Pour(self.table, self.start, FIRST_HANDFUL)

    def release(self) -> None:
        self._doing.release()
        self.notice = self._doing.notice
