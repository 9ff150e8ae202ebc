"""The starting tool on a stone of the picture: drag to draw on from it, rest to pick it up."""

from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.carry import Carry
from talking_stones.physics.stones.tools.gesture import Gesture
from talking_stones.physics.stones.tools.line import Line


class LineOrLift(Gesture):
    def __init__(self, table: Table, start: complex, row: int, rest_seconds: float) -> None:
        super().__init__(table, start)
        self._row, self._rest_seconds = row, rest_seconds
        self._doing: Gesture | None = None

    @property
    def kind(self) -> type[Gesture]:
        return self._doing.kind if self._doing else LineOrLift

    def move(self, point: complex) -> None:
        if self._doing is None and self.strayed(point):
            self._doing, self.waited = Line(self.table, self.start), 0.0
        if self._doing:
            self._doing.move(point)
            self.notice = self._doing.notice

    def step(self, seconds: float) -> None:
        if self._doing is None:
            self.waited += seconds / self._rest_seconds
            if self.waited >= 1:
                self._doing, self.waited = Carry(self.table, self.start, self._row), 0.0
                self.stones.click(self._row)

    def release(self) -> None:
        if self._doing:
            self._doing.release()
            self.notice = self._doing.notice
