"""Pick up a stone, or hold still for a handful, and put it down or flick it somewhere else."""

import numpy as np

from talking_stones.physics.stones.geometry import Ints
from talking_stones.physics.stones.heap import cone
from talking_stones.physics.stones.momentum import Momentum
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture

# In mean stone radii.
FIRST_REACH = 1.5
REACH_A_SECOND = 4.5
WIDEST_REACH = 24.0

SCOOPED_A_SECOND = 24
MOST_SCOOPED = 60


class Carry(Gesture):
    """What is carried touches nothing on the way."""

    def __init__(self, table: Table, start: complex, row: int, hold_seconds: float) -> None:
        super().__init__(table, start)
        self._rows: Ints = np.array([row])
        self._from_heap = bool(self.stones.in_heap[row])
        self._momentum = Momentum(start)
        self._gathered_for = -hold_seconds
        self._offsets = self.stones.at[self._rows] - start
        self._set_off = False
        self._pick_up(self._rows)

    @property
    def kind(self) -> type[Gesture]:
        return Handful if len(self._rows) > 1 else Carry

    def step(self, seconds: float) -> None:
        self._momentum.step(seconds)
        if not self._set_off:
            self._gathered_for += seconds
            if self._gathered_for > 0:
                (self._scoop if self._from_heap else self._gather)()

    def move(self, point: complex) -> None:
        stones, self._momentum.point = self.stones, point
        if not self._set_off and self.strayed(point):
            self._set_off, self.reach = True, 0.0
            self.table.undermine(self._rows)
            stones.in_heap[self._rows] = False
        if self._set_off:
            stones.at[self._rows] = stones.fit_on_table(point + self._offsets)

    def release(self) -> None:
        table, stones, rows = self.table, self.stones, self._rows
        scooped, flick = self._from_heap and len(rows) > 1, self._momentum.flick
        if not (self._set_off or scooped):
            stones.held[rows] = False
            stones.click(rows[0])
        elif not flick and table.heap.is_under(self._momentum.point):
            stones.held[rows], stones.in_heap[rows] = False, True
            table.heap.stack(table.heap.centre)  # It stays put, since it may be in the picture.
        else:
            table.put_down(rows, spill=scooped)
            if flick:
                table.start_physics().fling(rows, flick, table.rng)

    def _pick_up(self, rows: Ints) -> None:
        self.stones.held[rows] = True
        for row in rows[:2].tolist():
            self.stones.click(row, 0.3)

    def _gather(self) -> None:
        """Take whatever a growing circle reaches, just as it lies."""
        stones = self.stones
        reach = min(FIRST_REACH + REACH_A_SECOND * self._gathered_for, WIDEST_REACH)
        self.reach = reach * stones.radius
        within = np.abs(stones.at - self.start) < self.reach
        self._pick_up(np.flatnonzero(within & ~stones.in_heap & ~stones.held))
        self._rows = np.flatnonzero(stones.held)
        self._offsets = stones.at[self._rows] - self.start

    def _scoop(self) -> None:
        """Take stones off the top of the heap, and cup them in a little pile."""
        stones, have = self.stones, len(self._rows)
        due = min(int(2 + SCOOPED_A_SECOND * self._gathered_for), MOST_SCOOPED) - have
        left = np.flatnonzero(stones.in_heap & ~stones.held)
        depth = np.abs(stones.at[left] - self.start) / stones.radius - 2.5 * stones.layer[left]
        taken = left[depth.argsort()[:due]]
        if len(taken):
            self._pick_up(taken)
            self._rows = rows = np.append(self._rows, taken)
            moving = rows if have == 1 else taken
            self.table.undermine(moving)
            stones.in_heap[rows] = False
            slots, layers = cone(MOST_SCOOPED)
            self._offsets, layers = slots[: len(rows)] * stones.radius, layers[: len(rows)]
            places, new = stones.fit_on_table(self.start + self._offsets), -len(moving)
            stones.send(moving, places[new:], layers[new:], arc=0)


class Handful(Gesture):
    """The `kind` of a carry that took more than one stone."""
