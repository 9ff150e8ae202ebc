"""A cupped hand in the pymunk space, which pushes stones and heaps them up."""

import cmath
import math

import numpy as np
import pymunk

from talking_stones.physics.stones.bodies import MOST_SUBSTEPS, Bodies
from talking_stones.physics.stones.stones import Stones

# In table units.
HALF_WIDTH = 54.0
THICKNESS = 19.0  # From the middle of the hand to its skin.
CUP = 17.0  # How far its ends are ahead of its middle.
OPENING = 70.0  # It comes down as a fingertip and opens over this distance, so it jolts nothing.
TURNING = 45.0  # It turns to face a new direction within about this distance.
STRIDE = 27.0  # The furthest that it can go in a substep without jumping over a stone.

CROWD_DEPTH = 6.0  # Mean stone radii.
CROWD = 0.55  # With this share of the strip before the hand covered, stones start to climb.
HIGHEST_CLIMB = 3
HOP_SPEED = 22.0  # Mean stone radii a second.


class Palm:
    """It follows `target` until it is released and has caught up."""

    def __init__(self, stones: Stones, bodies: Bodies, start: complex) -> None:
        self._stones, self._bodies = stones, bodies
        self._body = bodies.add_hand(start)
        self._halves = [pymunk.Segment(self._body, (0, 0), (0, 0), 1) for _side in range(2)]
        for half in self._halves:
            half.friction = 0.9
        bodies.space.add(*self._halves)
        self.at = self.target = start
        self.heading = 1 + 0j
        self.opened = 0.0
        """From 0 to 1."""
        self.released = False
        self._course = self._velocity = 0j
        self._since_climb = 0.0

    @property
    def size(self) -> float:
        """Its width, in table units."""
        return (2 * HALF_WIDTH + THICKNESS) * round(self.opened, 1) + THICKNESS

    def advance(self, seconds: float) -> int:
        """Set off toward the target. Return how many substeps keep it from jumping over stones."""
        travel = self.target - self.at
        distance = min(abs(travel), MOST_SUBSTEPS * STRIDE)
        if self.released and self._body.space and distance < 1:
            self._bodies.space.remove(self._body, *self._halves)
        if distance:
            direction = travel / abs(travel)
            travel = direction * distance
            self._course += (direction - self._course) * min(1, distance / TURNING)
            self._body.angle = cmath.phase(self._course)
            self.heading = cmath.rect(1, self._body.angle)
            self._open(distance)
        self._velocity = travel / seconds
        self._body.velocity = (self._velocity.real, self._velocity.imag)
        self.at += travel
        self._since_climb += distance
        return max(1, math.ceil(distance / STRIDE))

    def heap_up(self) -> None:
        """Let stones that are squeezed between the hand and a crowd ride up over the crowd."""
        stones = self._stones
        due, self._since_climb = divmod(self._since_climb, 0.8 * stones.radius)
        local, depth = (stones.at - self.at) / self.heading, CROWD_DEPTH * stones.radius
        before = (np.abs(local.imag) < HALF_WIDTH) & (local.real > 0)
        rows = np.flatnonzero(before & (local.real < THICKNESS + depth))
        layer = stones.layer[rows]
        covered = np.bincount(layer, minlength=layer.max(initial=0) + 2) * 3.2 * stones.radius**2
        covered /= 2 * HALF_WIDTH * depth
        climbs = (covered[layer] > CROWD) & (covered[layer + 1] < 0.75 * covered[layer])
        climbs &= (layer < HIGHEST_CLIMB) & self._bodies.moved[rows]
        rows = rows[climbs & (local.real[rows] < THICKNESS + CUP + 1.5 * stones.radius)][: int(due)]
        self._bodies.change_layer(rows, 1)
        hop = self._velocity + self.heading * HOP_SPEED * stones.radius
        self._bodies.push(rows, np.full(len(rows), hop))

    def _open(self, distance: float) -> None:
        if self.opened < 1:
            self.opened = share = min(1, self.opened + distance / OPENING)
            for half, side in zip(self._halves, (-1, 1), strict=True):
                half.unsafe_set_endpoints((0, 0), (CUP * share, side * HALF_WIDTH * share))
                half.unsafe_set_radius(THICKNESS * (1 + share) / 2)
