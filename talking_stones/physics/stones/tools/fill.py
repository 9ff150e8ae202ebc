"""Cover a surface: draw around it, or tap inside an outline that is already there."""

import math
from bisect import bisect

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
from talking_stones.physics.stones.piling import landings, room_at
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
THINNEST_COLOUR = 2.0  # A colour is spread over at most this many times its area. Then others help.
MOST_SPOTS = 5000  # Thin cover needs no fine grid, which would take several frames to search.
_STRETCH = 1024


class Fill(Gesture):
    """With `on_top`, a shape that lies wholly on a surface is laid on top of it."""

    def __init__(self, table: Table, start: complex, *, on_top: bool) -> None:
        super().__init__(table, start)
        self._surfaces = table.surfaces()
        self._on_top = on_top and self._surfaces.covers(start)
        self._outline: Line | None = None
        self._pitch = self.stones.radius / 3.5  # Between the spots where a stone may go.
        self._to_leave = (1 - MOST_OF_HEAP) * table.heap.count

    def move(self, point: complex) -> None:
        if self._outline is None and self.strayed(point):
            self._outline = Line(self.table, self.start, on_top=self._on_top)
        if self._outline:
            self._outline.move(point)

    def release(self) -> None:
        top = int(self._on_top)
        spots = self._inside_stroke(self._outline) if self._outline else self._around_tap(top)
        if top and not (len(spots) or self._outline):  # Perhaps a hole in the surface.
            top, self.notice = 0, None
            spots = self._around_tap(top)
        if len(spots):
            self.table.heap.make_way(spots[::7])
            sample = spots[:: 1 + len(spots) // 24].tolist()
            raised = top and sum(map(self._surfaces.covers, sample)) > 0.7 * len(sample)
            # The gaps of a thin surface are filled first, or nothing could lie on it.
            for layer in range(1 + bool(raised)):
                if self.next_stone() is not None:
                    self._cover(spots, layer)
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

    def _around_tap(self, layer: int) -> Points:
        stones = self.stones
        coarse = grid(*stones.limits, 2 * self._pitch)
        enough = (max(BALLS) + 0.1) * stones.radius
        room = room_at(stones, coarse.ravel(), self._obstacles(layer), enough).reshape(coarse.shape)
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

    def _obstacles(self, layer: int) -> Ints:
        return np.flatnonzero(~self.stones.in_heap & (self.stones.layer >= layer))

    def _cover(self, spots: Points, layer: int) -> None:
        """Pack stones onto these spots from the bottom up, each as low as it will go."""
        stones, heap = self.stones, self.table.heap
        room = room_at(stones, spots, self._obstacles(layer), 2 * stones.radius)
        order = np.argsort(-spots.imag, kind="stable")
        order = order[room[order] > 0.5 * stones.radius]
        wanted = len(order) * (self._pitch / stones.radius) ** 2 / AREA_OF_A_STONE
        if layer:  # Where the smallest stone lies firm, so does any.
            smallest = int(stones.radii.argmin())
            lands_on, firm, _beside = landings(stones, smallest, spots[order], stones.placed)
            order = order[firm & (lands_on == layer)]
        spots, room = spots[order], room[order]
        allowed = max(heap.count - self._to_leave, LEAST_INSIDE * heap.count)
        supply = heap.outermost(math.ceil(allowed), self.table.colour)
        own = supply[self.table.colour.among(stones.ids[supply])]
        if len(own) * THINNEST_COLOUR > wanted:
            supply = own
        elif len(own) < len(supply):
            # Scatter the last of the colour, or it would all lie at the bottom.
            np.random.default_rng(len(own)).shuffle(supply[: math.ceil(wanted)])
        spacing = SNUG * max(1.0, math.sqrt(wanted / (MARGIN * len(supply))))
        rows, places = self._pack(supply, spots, room, spacing)
        if len(rows):
            self.take_stones(rows)
            places = places if layer else self._evened(rows, places, spacing)
            spread = min(0.45, 0.01 * len(rows))
            stones.send(rows, stones.keep_each_on_table(places), layer, spread=spread)

    def _pack(
        self, supply: Ints, spots: Points, room: Floats, spacing: float
    ) -> tuple[Ints, Points]:
        """As many of the supply as fit, and their places."""
        stones, chosen = self.stones, list[int]()
        radii, depth = stones.radii[supply].tolist(), (-spots.imag).tolist()
        # Single precision halves the time, and this is the slowest part of a turn.
        scaled, room = (spots * (SNUG / spacing)).astype(np.complex64), room.astype(np.float32)
        overlap, lowest = (1 - SNUG) * stones.radius, 0
        least = SNUG * float(stones.radii.min()) - overlap
        for radius in radii:
            lowest = _first_with(room, least, lowest)  # Below it, no stone fits any more.
            index = _first_with(room, SNUG * radius - overlap, lowest)
            if index == len(room):
                break
            chosen.append(index)
            band = slice(lowest, bisect(depth, depth[index] + 3 * spacing * radius))
            np.minimum(room[band], np.abs(scaled[band] - scaled[index]) - radius, out=room[band])
        return supply[: len(chosen)], spots[chosen]

    def _evened(self, rows: Ints, targets: Points, spacing: float) -> Points:
        """Let the new stones elbow each other, to share out the gaps that packing leaves."""
        stones = self.stones
        fixed = np.setdiff1d(self._obstacles(0), rows, assume_unique=True)
        at = np.concatenate([targets, stones.at[fixed]])
        radii = stones.radii[np.concatenate([rows, fixed])]
        one, other = close_pairs(targets, at, 3.5 * spacing * stones.radius)
        near = (one != other) & (np.abs(at[one] - at[other]) < 3.5 * spacing * stones.radius)
        one, other = one[near], other[near]
        thin = spacing / SNUG
        wanted = (
            (radii[one] + radii[other]) * np.where(other < len(rows), thin, (1 + thin) / 2) * 1.06
        )
        for _ in range(ELBOWINGS):
            away = at[one] - at[other]
            distance = np.abs(away) + 1e-9
            np.add.at(at, one, 0.3 * away / distance * np.maximum(wanted - distance, 0))
        return at[: len(rows)]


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
