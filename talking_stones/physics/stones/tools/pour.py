"""Pour stones: a mound where the pointer rests, a ridge where it travels."""

import numpy as np

from talking_stones.physics.stones.piling import resting_spot, settle
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture

STONES_A_SECOND = 22
STONES_A_RADIUS = 1.7  # Along a ridge, so that it is as thick however fast the pointer goes.
STEEPNESS = 1.3  # A stone climbs a layer rather than roll this many radii further out.


class Pour(Gesture):
    def __init__(self, table: Table, start: complex) -> None:
        super().__init__(table, start)
        self._spout = self._pointer = start
        self._due = 0.0
        self._poured: list[int] = []
        self._drop(start)

    def move(self, point: complex) -> None:
        self._pointer = point
        stride = self.stones.radius / STONES_A_RADIUS
        while abs(ahead := point - self._spout) >= stride:
            self._spout += ahead / abs(ahead) * stride
            self._drop(self._spout)
            self._due = 0.0

    def step(self, seconds: float) -> None:
        self._due += min(seconds, 0.25) * STONES_A_SECOND
        while self._due >= 1:
            self._due -= 1
            self._drop(self._pointer)

    def release(self) -> None:
        settle(self.stones)
        self.table.heap.leave_picture()

    def take_back(self) -> None:
        if self._poured:
            self.table.heap.put_back(np.array(self._poured))

    def _drop(self, point: complex) -> None:
        if not self.heap_has_stones():
            return
        heap = self.table.heap
        row = int(heap.take(1)[0])
        spot, layer = resting_spot(self.stones, row, point, self.stones.placed, STEEPNESS)
        self.lay(row, spot, layer)
        self._poured.append(row)
        heap.make_way(np.array([point, spot]))
