"""Rub stones out of the picture. They fly back to the heap."""

from talking_stones.physics.stones.geometry import distance_to_segment
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture


class PutBack(Gesture):
    def __init__(self, table: Table, start: complex, hand_radius: float) -> None:
        super().__init__(table, start)
        self._hand_radius = hand_radius
        self._last = start
        self.move(start)

    def move(self, point: complex) -> None:
        placed = self.stones.placed
        distance = distance_to_segment(self.stones.at[placed], self._last, point)
        rubbed = placed[distance < self._hand_radius]
        self._last = point
        if len(rubbed):
            self.table.undermine(rubbed)
            self.table.heap.put_back(rubbed)
