"""Cover a surface: draw around it, or tap inside an outline that is already there."""

import math

import numpy as np

from talking_stones.physics.stones.geometry import (
    Floats,
    Ints,
    Mask,
    Points,
    bounds,
    close_pairs,
    grid,
    in_outline,
)
from talking_stones.physics.stones.piling import room_at
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture, Shortfall
from talking_stones.physics.stones.tools.line import Line

# Lengths are in mean stone radii.
SNUG = 0.87  # Between neighbours, as a share of their two radii.
AREA_OF_A_STONE = 3.2
MARGIN = 0.92  # Thin packing is planned for this share of its stones, lest they run out at the top.
ELBOWINGS = 25
# An outline counts as closed if a ball of one of these radii cannot get out of it.
BALLS = (0.7, 1.5, 2.5)
# A large surface is covered thinly: a fill and its outline take at most this share of the heap.
MOST_OF_HEAP = 0.55
LEAST_INSIDE = 0.2  # But after a very long outline, the inside may still take this share.
MOST_SPOTS = 8000  # Thin cover needs no fine grid, which would take several frames to search.
_STRETCH = 4096


class Fill(Gesture):
    def __init__(self, table: Table, start: complex) -> None:
        super().__init__(table, start)
        self._outline: Line | None = None
        self._pitch = self.stones.radius / 3.5  # Between the spots where a stone may go.
        self._to_leave = (1 - MOST_OF_HEAP) * table.heap.count

    def move(self, point: complex) -> None:
        if self._outline is None and self.strayed(point):
            self._outline = Line(self.table, self.start)
        if self._outline:
            self._outline.move(point)

    def release(self) -> None:
        spots = self._inside_stroke(self._outline) if self._outline else self._around_tap()
        if len(spots) and self.next_stone() is None:
            self.run_out()
        elif len(spots):
            self.table.heap.make_way(spots[::7])
            self._cover(spots)
        self.tidy_heap()

    def _inside_stroke(self, outline: Line) -> Points:
        outline.move(self.start)
        outline.finish()
        self.notice = outline.notice
        path = np.array(outline.path)
        area = abs((path.conjugate() * np.roll(path, -1)).imag.sum()) / 2
        self._pitch = max(self._pitch, math.sqrt(area / MOST_SPOTS))
        spots = grid(*bounds(path), self._pitch).ravel()
        return spots[in_outline(spots, path)]

    def _around_tap(self) -> Points:
        stones = self.stones
        coarse = grid(*stones.limits, 2 * self._pitch)
        enough = (max(BALLS) + 0.1) * stones.radius
        room = room_at(stones, coarse.ravel(), self._obstacles, enough).reshape(coarse.shape)
        from_tap = np.abs(coarse - self.start) / stones.radius
        for ball in BALLS:
            free = room > ball * stones.radius
            nearest = np.where(free, from_tap, np.inf)
            if nearest.min() > ball + 0.5:
                break
            region = _flood(nearest == nearest.min(), free)
            if region is not None:
                for _ in range(round(2 * ball)):
                    region = _grown(region) & (room > 0)
                if 4 * np.count_nonzero(region) > 2 * MOST_SPOTS:
                    self._pitch *= 2
                    return np.asarray(coarse[region])
                quarters = self._pitch * np.array([0, 1, 1j, 1 + 1j])
                return np.asarray(coarse[region][:, None] + quarters).ravel()
        self.notice = Shortfall.OUTLINE_OPEN
        return np.empty(0, dtype=np.complex128)

    @property
    def _obstacles(self) -> Ints:
        return np.flatnonzero(~self.table.stones.in_heap)

    def _cover(self, spots: Points) -> None:
        """Pack stones onto these spots from the bottom up, each as low as it will go."""
        stones, heap = self.stones, self.table.heap
        room = room_at(stones, spots, self._obstacles, 2 * stones.radius)
        order = np.argsort(-spots.imag, kind="stable")
        order = order[room[order] > 0.5 * stones.radius]
        spots, room = spots[order], room[order]
        wanted = len(spots) * (self._pitch / stones.radius) ** 2 / AREA_OF_A_STONE
        allowed = max(heap.count - self._to_leave, LEAST_INSIDE * heap.count)
        supply = heap.outermost(math.ceil(allowed), self.table.colour)
        spacing = SNUG * max(1.0, math.sqrt(wanted / (MARGIN * len(supply))))
        rows, targets = self._pack(supply.tolist(), spots, room, spacing)
        if rows:
            stones.in_heap[rows] = False
            spread = min(0.45, 0.01 * len(rows))
            evened = self._evened(np.array(rows), np.array(targets), spacing)
            stones.send(np.array(rows), evened, spread=spread)

    def _pack(
        self, supply: list[int], spots: Points, room: Floats, spacing: float
    ) -> tuple[list[int], list[complex]]:
        stones = self.stones
        depth = -spots.imag
        rows: list[int] = []
        targets: list[complex] = []
        needs = SNUG * stones.radii - (1 - SNUG) * stones.radius
        lowest, least = 0, needs.min()
        for row in supply:
            lowest = _first_with(room, least, lowest)  # Below it, no stone fits any more.
            radius, index = stones.radii[row], _first_with(room, needs[row], lowest)
            if index == len(room):
                break
            rows.append(row)
            targets.append(stones.keep_on_table(complex(spots[index])))
            band = slice(*depth.searchsorted(depth[index] + np.array([-3, 3]) * spacing * radius))
            gap = np.abs(spots[band] - spots[index]) * SNUG / spacing - radius
            np.minimum(room[band], gap, out=room[band])
        return rows, targets

    def _evened(self, rows: Ints, targets: Points, spacing: float) -> Points:
        """Let the new stones elbow each other, to share out the gaps that packing leaves."""
        stones = self.stones
        fixed = np.setdiff1d(self._obstacles, rows, assume_unique=True)
        at = np.concatenate([targets, stones.at[fixed]])
        radii = stones.radii[np.concatenate([rows, fixed])]
        one, other = close_pairs(targets, at, 3.5 * spacing * stones.radius)
        one, other = one[one != other], other[one != other]
        thin = spacing / SNUG
        wanted = (
            (radii[one] + radii[other]) * np.where(other < len(rows), thin, (1 + thin) / 2) * 1.06
        )
        for _ in range(ELBOWINGS):
            away = at[one] - at[other]
            distance = np.abs(away) + 1e-9
            np.add.at(at, one, 0.3 * away / distance * np.maximum(wanted - distance, 0))
        return np.array([stones.keep_on_table(point) for point in at[: len(rows)].tolist()])


def _first_with(room: Floats, need: float, start: int) -> int:
    """It is usually near `start`, so the search goes a stretch at a time."""
    for first in range(start, len(room), _STRETCH):
        fits = room[first : first + _STRETCH] >= need
        if fits[index := int(fits.argmax())]:
            return first + index
    return len(room)


def _grown(region: Mask) -> Mask:
    grown = region.copy()
    grown[1:] |= region[:-1]
    grown[:-1] |= region[1:]
    grown[:, 1:] |= region[:, :-1]
    grown[:, :-1] |= region[:, 1:]
    return grown


def _flood(region: Mask, free: Mask) -> Mask | None:
    """All the free cells joined to a region, or None if they are most of the open table."""
    while True:
        grown = _grown(region) & free
        sides = grown[0].any() + 0 + grown[-1].any() + grown[:, 0].any() + grown[:, -1].any()
        if sides >= 3:
            return None
        if np.array_equal(grown, region):
            return region
        region = grown
