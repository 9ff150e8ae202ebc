"""Lift one stone and put it down somewhere else. On the way it touches nothing."""

import numpy as np

from talking_stones.physics.stones.piling import overlaps
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture


class Carry(Gesture):
    def __init__(self, table: Table, start: complex, row: int) -> None:
        super().__init__(table, start)
        self._row = row
        self._origin = complex(self.stones.at[row])
        self._lifted = False
        self.stones.held[row] = True

    def move(self, point: complex) -> None:
        if point != self.start or self._lifted:
            if not self._lifted:
                self.table.undermine(np.array([self._row]))
            self._lifted = True
            self.stones.in_heap[self._row] = False
            self.stones.at[self._row] = self.stones.keep_on_table(self._origin + point - self.start)

    def release(self) -> None:
        stones, rows = self.stones, np.array([self._row])
        if self._lifted and not stones.in_heap[overlaps(stones, rows)[1]].any():
            self.table.put_down(rows)
            return
        stones.held[rows] = False
        stones.click(self._row)
        if self._lifted:
            self.table.heap.put_back(rows)
