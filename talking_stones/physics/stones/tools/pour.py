"""Pour stones into a mound."""

import cmath
import math

import numpy as np

from talking_stones.physics.stones.geometry import GOLDEN_ANGLE, Ints
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture
from talking_stones.physics.stones.tools.on_top import OnTop

STONES_A_SECOND = 22
HANDFUL_HASTE = 3  # A first handful falls this many times faster.
DETAIL_PACE = 0.45  # A hold on a surface is for an eye or a button, and leaves time to stop.
SCATTER = 0.9  # Stones fall this many radii from the pointer, on each side in turn.
# Loose stones would scatter over a surface, so the foot of a mound is set there, at these places.
FOOT = np.append(0, 1.6 * np.exp(1j * np.arange(8) * math.tau / 8))


class Pour(Gesture):
    def __init__(self, table: Table, start: complex, handful: float = 0) -> None:
        super().__init__(table, start)
        self._due = 0.0
        self._was_in_heap = self.stones.in_heap.copy()
        self._on_top = OnTop(self)
        surfaces = self._on_top.surfaces
        is_bare = surfaces.covers(start) and not surfaces.is_pile(start)
        self._foot = iter((start + FOOT * self.stones.radius).tolist() if is_bare else ())
        is_detail = is_bare and handful > 0
        self._handful, self._pace = (0.0, DETAIL_PACE) if is_detail else (handful, 1.0)
        self._bearing = table.rng.uniform(0, math.tau)
        self._drop(0)

    def step(self, seconds: float) -> None:
        due = min(seconds, 0.25) * STONES_A_SECOND * self._pace
        early = min((HANDFUL_HASTE - 1) * due, self._handful)
        self._handful -= early
        self._due += due + early
        while self._due >= 1 - 1e-9:
            self._due -= 1
            self._drop(SCATTER)

    def release(self) -> None:
        self.tidy_heap()

    def take_back(self) -> None:
        if len(self._poured):
            self.table.heap.put_back(self._poured)

    @property
    def _poured(self) -> Ints:
        return np.flatnonzero(self._was_in_heap & ~self.stones.in_heap)

    def _drop(self, scatter: float) -> None:
        if any(self._on_top.lay(place, exactly=True) for place in self._foot):
            return
        if (row := self.next_stone()) is None:
            return
        self.take_stones(row)
        stones, heap, point = self.stones, self.table.heap, self.start
        self._bearing += GOLDEN_ANGLE
        spot = stones.keep_on_table(point + cmath.rect(scatter * stones.radius, self._bearing))
        heap.make_way(np.append(stones.at[self._poured[::5]], point))
        self.table.start_physics().pour(row, spot, point)
