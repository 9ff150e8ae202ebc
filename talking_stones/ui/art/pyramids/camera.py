"""The view of a Tableau: from a seat at the table, where trees, nests and flat pieces all read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

import numpy as np
import pygame
from numpy.typing import NDArray

from talking_stones.physics.pyramids.piles import MAT_DEPTH, MAT_WIDTH, Pile, Tableau
from talking_stones.physics.pyramids.solids import Point, corners, footprint, hull

_ELEVATION = math.radians(35)
DEPTH = math.sin(_ELEVATION)
RISE = math.cos(_ELEVATION)
TO_EYE = np.array((0, RISE, DEPTH))
_FLATTENING: NDArray[np.float64] = np.array([(1, 0), (0, DEPTH), (0, -RISE)])

_BORDER = 0.25
_HEADROOM = 0.95
_CLOSEST = (4.0, 2.7)


def flatten(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Points in space as they appear, still in inches."""
    return points @ _FLATTENING


@dataclass(frozen=True)
class Camera:
    centre: Point
    """The pixel of the middle of the mat."""
    scale: int
    """Pixels to an inch."""

    @classmethod
    def on_mat(cls, tableau: Tableau, area: pygame.Rect) -> "Camera":
        """The whole mat. It steps back only for a tower that would leave the picture."""
        half = np.array((MAT_WIDTH / 2, MAT_DEPTH / 2 * DEPTH)) + _BORDER
        seen = np.vstack([_seen(tableau), half, -half - (0, _HEADROOM)])
        return cls._showing(seen.min(0), seen.max(0), area)

    @classmethod
    def close_up(cls, tableau: Tableau, area: pygame.Rect) -> "Camera":
        seen = _seen(tableau) if tableau.piles else np.zeros((1, 2))
        middle = (seen.min(0) + seen.max(0)) / 2
        half = np.maximum(np.ptp(seen, axis=0) / 2 + _BORDER, np.array(_CLOSEST) / 2)
        return cls._showing(middle - half, middle + half, area)

    @classmethod
    def _showing(
        cls, low: NDArray[np.float64], high: NDArray[np.float64], area: pygame.Rect
    ) -> "Camera":
        scale = max(1, int(min(area.size / (high - low))))
        x, y = area.center - (low + high) / 2 * scale
        return cls((round(x), round(y)), scale)

    def pixel(self, x: float, y: float, z: float = 0) -> Point:
        return self.centre[0] + x * self.scale, self.centre[1] + (y * DEPTH - z * RISE) * self.scale

    def spot(self, pixel: Sequence[float]) -> Point:
        """The place on the mat that is seen at a pixel."""
        return (pixel[0] - self.centre[0]) / self.scale, (
            pixel[1] - self.centre[1]
        ) / self.scale / DEPTH

    def outline(self, pile: Pile, level: int) -> tuple[Point, ...]:
        """The silhouette of one pyramid, in pixels."""
        return hull(flatten(corners(pile)[level]) * self.scale + self.pixel(pile.x, pile.y))

    def pick(self, tableau: Tableau, pixel: Sequence[float]) -> int | None:
        """The pyramid at a pixel. In a pile the smallest wins, so nested ones can be reached."""
        for pile in reversed(back_to_front(tableau.piles)):
            hits = [
                pyramid
                for level, pyramid in enumerate(pile.pyramids)
                if _contains(self.outline(pile, level), pixel)
            ]
            if hits:
                return min(reversed(hits), key=lambda pyramid: pyramid.pips).number
        return None


def back_to_front(piles: Sequence[Pile]) -> list[Pile]:
    """Centres alone would misjudge a long flat pyramid that lies beside a standing one."""
    by_centre = sorted(piles, key=lambda pile: pile.y)
    grounds = [[(pile.x + x, pile.y + y) for x, y in footprint(pile)] for pile in by_centre]
    spans = [(min(ground)[0], max(ground)[0]) for ground in grounds]
    behind: dict[int, list[int]] = {index: [] for index in range(len(piles))}
    for one, other in combinations(behind, 2):
        left, right = max(spans[one][0], spans[other][0]), min(spans[one][1], spans[other][1])
        if left < right:
            far, near = sorted(
                (one, other), key=lambda i: _depth_at(grounds[i], (left + right) / 2)
            )
            behind[near].append(far)
    try:
        return [by_centre[index] for index in TopologicalSorter(behind).static_order()]
    except CycleError:  # Only piles that overlap, in a file changed by hand, can form one.
        return by_centre


def _edges(outline: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(outline, (*outline[1:], outline[0]), strict=True))


def _depth_at(ground: Sequence[Point], x: float) -> float:
    crossings = [
        y1 + (y2 - y1) * (x - x1) / (x2 - x1)
        for (x1, y1), (x2, y2) in _edges(ground)
        if x1 != x2 and min(x1, x2) <= x <= max(x1, x2)
    ]
    return (min(crossings) + max(crossings)) / 2


def _contains(outline: Sequence[Point], pixel: Sequence[float]) -> bool:
    x, y = pixel
    sides = {(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1) for (x1, y1), (x2, y2) in _edges(outline)}
    return len(sides) == 1


def _seen(tableau: Tableau) -> NDArray[np.float64]:
    seen = [
        flatten(corners(pile).reshape(-1, 3) + np.array((pile.x, pile.y, 0)))
        for pile in tableau.piles
    ]
    return np.vstack([np.empty((0, 2)), *seen])
