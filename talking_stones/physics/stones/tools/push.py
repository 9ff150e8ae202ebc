"""Push stones about with the palm."""

from talking_stones.physics.stones.geometry import distance_to_segment
from talking_stones.physics.stones.momentum import Momentum
from talking_stones.physics.stones.palm import HALF_WIDTH, THICKNESS
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture


class Push(Gesture):
    def __init__(self, table: Table, start: complex) -> None:
        super().__init__(table, start)
        self._physics, self._momentum = table.start_physics(), Momentum(start)
        self.palm = self._physics.lower_palm(start)

    def move(self, point: complex) -> None:
        self.palm.target = self._momentum.point = point

    def step(self, seconds: float) -> None:
        self._momentum.step(seconds)

    def release(self) -> None:
        self.palm.released = True
        if self._momentum.flick:
            self._physics.coast()

    def has_effect(self, before: Picture) -> bool:
        # After a flick the hand still has some way to go, and may yet hit something.
        palm = self.palm
        ahead = distance_to_segment(self.stones.at, palm.at, palm.target) < HALF_WIDTH + THICKNESS
        return bool(abs(palm.target - palm.at) > 1 and ahead.any()) or super().has_effect(before)
