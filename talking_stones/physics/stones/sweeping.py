"""The flat of a hand in the pymunk space, and what it does to the heap."""

import math

import numpy as np

from talking_stones.physics.stones.bodies import Bodies
from talking_stones.physics.stones.stones import Stones

MOST_SUBSTEPS = 4
LEAVES_HEAP = 1.5  # A stone that is pushed this many radii joins the picture.
# A heap that loses more than this share to one sweep has itself been shaped into the picture.
SHAPED_SHARE = 0.4


class Palm:
    """It follows `target` until it is released and has caught up."""

    def __init__(self, stones: Stones, bodies: Bodies, start: complex, radius: float) -> None:
        self._stones, self._space = stones, bodies.space
        self._body = bodies.add_hand(start, radius)
        self.radius = radius
        self.at = self.target = start
        self.released = False
        self._began_at = stones.at.copy()
        self._heap_before = np.count_nonzero(stones.in_heap)

    def advance(self, seconds: float) -> int:
        """Set off toward the target. Return how many substeps keep it from jumping over stones."""
        stride, travel = 0.5 * self.radius, self.target - self.at
        if self.released and self._body.space and abs(travel) < 1:
            self._space.remove(self._body, *self._body.shapes)
        if abs(travel) > MOST_SUBSTEPS * stride:
            travel *= MOST_SUBSTEPS * stride / abs(travel)
        self._body.velocity = (travel.real / seconds, travel.imag / seconds)
        self.at += travel
        return min(max(1, math.ceil(abs(travel) / stride)), MOST_SUBSTEPS)

    def take_from_heap(self) -> None:
        stones = self._stones
        stones.in_heap &= np.abs(stones.at - self._began_at) < LEAVES_HEAP * stones.radius

    def finish(self) -> None:
        self.take_from_heap()
        if np.count_nonzero(self._stones.in_heap) < (1 - SHAPED_SHARE) * self._heap_before:
            self._stones.in_heap[:] = False
