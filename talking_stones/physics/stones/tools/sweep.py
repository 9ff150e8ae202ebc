"""Push stones about with the flat of the hand: the only tool that disturbs a picture."""

from talking_stones.physics.stones.geometry import distance_to_segment
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture


class Sweep(Gesture):
    def __init__(self, table: Table, start: complex, hand_radius: float) -> None:
        super().__init__(table, start)
        self._palm = table.astir().sweep(start, hand_radius)

    def move(self, point: complex) -> None:
        self._palm.target = point

    def release(self) -> None:
        self._palm.released = True

    def has_effect(self, before: Picture) -> bool:
        # After a flick the hand still has some way to go, and may yet hit something.
        ahead = distance_to_segment(self.stones.at, self._palm.at, self._palm.target)
        in_reach = ahead < self._palm.radius + self.stones.radii
        return bool(in_reach.any()) or super().has_effect(before)
