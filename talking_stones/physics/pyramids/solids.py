"""Where the corners of a pile's pyramids are in space, and what ground the pile covers."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pymunk.autogeometry import to_convex_hull

from talking_stones.physics.pyramids.piles import Pile

BASE = {1: 9 / 16, 2: 25 / 32, 3: 1.0}
HEIGHT = {1: 1.0, 2: 11 / 8, 3: 7 / 4}
TIP_TO_TIP = 0.36
"""How far a pyramid's tip stays above the tip inside it, for the thickness of its walls."""

Point = tuple[float, float]
Corners = NDArray[np.float64]

_SQUARE = ((1, 1), (1, -1), (-1, -1), (-1, 1))


def corners(pile: Pile) -> Corners:
    """For each pyramid, four base corners and the tip, as x, y, z from the pile's own spot."""
    return _corners(_sizes(pile), pile.angle, pile.lying, pile.lean)


def footprint(pile: Pile) -> tuple[Point, ...]:
    """The convex outline of the pile seen from straight above, from its own spot."""
    return _footprint(_sizes(pile), pile.angle, pile.lying, pile.lean)


def hull(points: NDArray[np.float64]) -> tuple[Point, ...]:
    closed = to_convex_hull([(x, y) for x, y in points.tolist()], 1e-6)
    return tuple((x, y) for x, y in closed[:-1])


def _sizes(pile: Pile) -> tuple[int, ...]:
    return tuple(pyramid.pips for pyramid in pile.pyramids)


@lru_cache(maxsize=2048)
def _footprint(sizes: tuple[int, ...], angle: int, lying: bool, lean: int) -> tuple[Point, ...]:
    return hull(_corners(sizes, angle, lying, lean).reshape(-1, 3)[:, :2])


@lru_cache(maxsize=2048)
def _corners(sizes: tuple[int, ...], angle: int, lying: bool, lean: int) -> Corners:
    points = _standing(sizes)
    if lying:
        points = _toppled(points, lean)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    turned: Corners = points @ np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
    turned.flags.writeable = False
    return turned


def _standing(sizes: tuple[int, ...]) -> Corners:
    """Each pyramid sinks until it meets the table, which makes a nest, or the tip below it."""
    solids, tip = [], -math.inf
    for pips in sizes:
        tip = max(HEIGHT[pips], tip + TIP_TO_TIP)
        half, floor = BASE[pips] / 2, tip - HEIGHT[pips]
        solids.append([*((x * half, y * half, floor) for x, y in _SQUARE), (0, 0, tip)])
    return np.array(solids)


def _toppled(points: Corners, lean: int) -> Corners:
    """Tip a pile over to the right until it rests on the edge of its outline below its middle."""
    middle = points[..., 2].max() / 2
    side = points.reshape(-1, 3)[:, (2, 0)]
    outline = hull(side)
    rise, run = next(
        (x2 - x1, z2 - z1)
        for (z1, x1), (z2, x2) in zip(outline, (*outline[1:], outline[0]), strict=True)
        if x1 + x2 > 0 and min(z1, z2) <= middle < max(z1, z2)
    )
    fall = math.pi / 2 - math.atan(rise / run) - math.radians(lean)
    cos, sin = math.cos(fall), math.sin(fall)
    fallen: Corners = points @ np.array([(cos, 0, -sin), (0, 1, 0), (sin, 0, cos)])
    length = fallen[..., 0]
    fallen -= ((length.min() + length.max()) / 2, 0, fallen[..., 2].min())
    return fallen
