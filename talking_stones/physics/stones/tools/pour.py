"""Pour stones into a mound."""

import cmath
import math

import numpy as np

from talking_stones.physics.stones.geometry import GOLDEN_ANGLE
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture

STONES_A_SECOND = 22
HANDFUL_HASTE = 3  # A first handful falls this many times faster.
SCATTER = 0.9  # Stones fall this many radii from the pointer, on each side in turn.


class Pour(Gesture):
    def __init__(self, table: Table, start: complex, handful: float = 0) -> None:
        super().__init__(table, start)
        self._handful = handful
        self._due = 0.0
        self._poured: list[int] = []
        self._bearing = table.rng.uniform(0, math.tau)
        self._drop(0)

    def step(self, seconds: float) -> None:
        due = min(seconds, 0.25) * STONES_A_SECOND
        early = min((HANDFUL_HASTE - 1) * due, self._handful)
        self._handful -= early
        self._due += due + early
        while self._due >= 1 - 1e-9:
            self._due -= 1
            self._drop(SCATTER)

    def release(self) -> None:
        self.tidy_heap()

    def take_back(self) -> None:
        if self._poured:
            self.table.heap.put_back(np.array(self._poured))

    def _drop(self, scatter: float) -> None:
        if (row := self.take_stone()) is None:
            return
        stones, heap, point = self.stones, self.table.heap, self.start
        self._bearing += GOLDEN_ANGLE
        spot = stones.keep_on_table(point + cmath.rect(scatter * stones.radius, self._bearing))
        heap.make_way(np.append(stones.at[self._poured[-20:]], point))
        self.table.start_physics().pour(row, spot, point)
        self._poured.append(row)
