"""Rub stones out of the picture. They fly back to the heap."""

import math

from talking_stones.physics.stones.geometry import distance_to_segment
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture

# In table units. A careful rub takes single stones, and a vigorous one clears the table.
FINGERTIP = 26.0
WHOLE_HAND = 95.0
TRAVEL_FOR_A_UNIT = 12.0  # The reach grows with the pointer's travel, and shrinks with time.
SHRINKING = 2.5


class PutBack(Gesture):
    def __init__(self, table: Table, start: complex) -> None:
        super().__init__(table, start)
        self.reach, self._last = FINGERTIP, start
        # Begun on a raised line, it leaves the surface under that line alone.
        row, surfaces = self.stones.top_at(start, 1.3), table.surfaces()
        on_top = row is not None and self.stones.layer[row] > 0
        self._lowest_layer = int(on_top and surfaces.covers(start) and not surfaces.is_pile(start))
        self.move(start)

    def move(self, point: complex) -> None:
        placed = self.stones.placed
        distance = distance_to_segment(self.stones.at[placed], self._last, point)
        rubbed = placed[(distance < self.reach) & (self.stones.layer[placed] >= self._lowest_layer)]
        self.reach = min(self.reach + abs(point - self._last) / TRAVEL_FOR_A_UNIT, WHOLE_HAND)
        self._last = point
        if len(rubbed):
            self.table.undermine(rubbed)
            self.table.heap.put_back(rubbed)

    def step(self, seconds: float) -> None:
        self.reach = FINGERTIP + (self.reach - FINGERTIP) * math.exp(-SHRINKING * seconds)
