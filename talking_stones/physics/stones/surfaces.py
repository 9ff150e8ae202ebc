"""Tells surfaces and mounds, which take stones on top, from lines, which do not.

Only the stones' places are used, so it works for any stored picture, and however they got there.
"""

import numpy as np

from talking_stones.physics.stones.geometry import Ints, Mask, Points, close_pairs, mean_by

# Lengths are in mean stone radii.
SNUG_SPACING = 1.9  # Between stones that touch.
THIN_SPACING = 2.6  # From here on, stones are clearly apart.
WIDEST_REACH = 6.5
PILE_REACH = 2.4
# These two are shares of the distance from a stone to its nearest neighbour.
NEIGHBOURS_WITHIN = 1.65
COVERS = 0.85


class Surfaces:
    """A stone on the felt is inside a surface if it has neighbours all round, as others near it do.

    A stone of a line has two neighbours, and one at a crossing has four.
    """

    def __init__(self, at: Points, layer: Ints, radius: float) -> None:
        self._radius, self._raised = radius, at[layer > 0] / radius
        self.rows = np.flatnonzero(layer == 0)
        """Of the stones on the felt. The masks below have one entry for each."""
        self._at = at = at[self.rows] / radius
        one, other = close_pairs(at, at, WIDEST_REACH)
        away = at[other] - at[one]
        distance = np.where(one == other, np.inf, np.abs(away))
        spacing = np.full(len(at), WIDEST_REACH)
        np.minimum.at(spacing, one, distance)
        self._spacing = np.maximum(spacing, SNUG_SPACING)
        near = distance < np.minimum(NEIGHBOURS_WITHIN * self._spacing, WIDEST_REACH)[one]
        self._one, self._other = one, other = one[near], other[near]
        count = np.bincount(one, minlength=len(at))
        lopsided = np.abs(mean_by(one, away[near] / (distance[near] + 1e-9), count))
        inside = (count >= 5) & (lopsided < 0.33)
        # Two eyes and a nose in an outline are not a thin surface.
        inside &= self.count_beside(inside) >= np.where(self._spacing < THIN_SPACING, 1, 3)
        self.inside: Mask = inside | ((self.count_beside(inside) >= 3) & (lopsided < 0.4))

    def covers(self, point: complex) -> bool:
        """Whether a stone laid here belongs on top."""
        distance = np.abs(self._at[self.inside] - point / self._radius)
        return bool((distance < COVERS * self._spacing[self.inside]).any()) or self.is_pile(point)

    def is_pile(self, point: complex) -> bool:
        """Whether more raised stones lie here than a raised line has."""
        return int(np.sum(np.abs(self._raised - point / self._radius) < PILE_REACH)) >= 4

    def whole(self, some: Mask) -> Mask:
        """Every stone of each surface that one of these stones belongs to, rims included."""
        reached = self.inside & (some | (self.count_beside(some) > 0))
        while True:
            with_rim = reached.copy()
            with_rim[self._other[reached[self._one]]] = True
            if np.array_equal(with_rim & self.inside, reached):
                return with_rim
            reached = with_rim & self.inside

    def count_beside(self, these: Mask) -> Ints:
        return np.bincount(self._one[these[self._other]], minlength=len(these))
