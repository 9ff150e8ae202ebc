"""The stones not yet used: a cone that shrinks, grows, and moves out of the picture's way."""

from functools import lru_cache

import numpy as np

from talking_stones.physics.stones.colours import PURE_COLOURS, StoneColour
from talking_stones.physics.stones.geometry import (
    Floats,
    Ints,
    Points,
    bounds,
    close_pairs,
    grid,
    in_box,
    sunflower,
)
from talking_stones.physics.stones.piling import room_at, settle
from talking_stones.physics.stones.stones import Stones

# Lengths here are in mean stone radii.
PACKING = 1.04
INSET = 1.45  # How much narrower each layer is than the one below.
HEAP_LAYERS = 8
BERTH = 3.0  # The clear felt that the heap leaves around a stroke.
# A heap is being shaped if one push takes this share of it. In the middle, a smaller one will do.
SHAPED_SHARE = 0.4
MIDDLE_SHAPED_SHARE = 0.12


@lru_cache(maxsize=8)
def cone(base: int) -> tuple[Points, Ints]:
    """Slots for a heap at the origin, in an order that makes any first few of them a cone."""
    jitter = np.random.default_rng(1).uniform(-0.14, 0.14, (base, HEAP_LAYERS, 2)) @ (1, 1j)
    layers = np.broadcast_to(np.arange(HEAP_LAYERS), jitter.shape)
    turns = np.exp(2.1j * layers)
    disc = sunflower(base + 1)[:, None]
    # Without its centre a sunflower has a hole, so it is the crowded second seed that goes.
    slots = (np.delete(disc, 1, axis=0) * PACKING + jitter + 0.5 * (layers > 0)) * turns
    slots -= slots[0, 0]
    order = (np.abs(slots) + INSET * layers).ravel().argsort(kind="stable")
    return slots.ravel()[order], layers.ravel()[order]


@lru_cache(maxsize=8)
def _extent(base: int, count: int) -> float:
    return float(np.abs(cone(base)[0][:count]).max(initial=0) + 1.3)


class Heap:
    def __init__(self, stones: Stones, centre: complex) -> None:
        self._stones = stones
        self.centre = centre
        # An untouched heap has a stone at its very centre, which finds its slots again.
        base = stones.at[stones.in_heap & (stones.layer == 0)]
        if len(base):
            self.centre = complex(base[np.abs(base - base.mean()).argmin()])

    @property
    def rows(self) -> Ints:
        return np.flatnonzero(self._stones.in_heap)

    @property
    def count(self) -> int:
        return int(np.count_nonzero(self._stones.in_heap))

    @property
    def extent(self) -> float:
        """The radius of a tidy heap of this many stones."""
        return _extent(max(400, len(self._stones)), self.count) * self._stones.radius

    @property
    def corner(self) -> complex:
        """Its place at the bottom right, with room for its count beneath."""
        (width, height), margin = self._stones.size, self.extent + self._stones.radius
        return complex(max(width - margin, width / 2), max(height - margin - 40, height / 2))

    @property
    def is_central(self) -> bool:
        return abs(self.centre - complex(*self._stones.size) / 2) < self.extent

    def is_under(self, point: complex) -> bool:
        stones = self._stones
        return bool((np.abs(stones.at[self.rows] - point) < 2 * stones.radius).any())

    def of_colour(self, colour: StoneColour) -> Ints:
        return np.flatnonzero(self._stones.in_heap & colour.among(self._stones.ids))

    def outermost(self, count: int, colour: StoneColour = StoneColour.MIXED) -> Ints:
        """The next stones to go, from the top and the rim. Fewer, if the heap runs out.

        When the colour runs out, another follows it: one at a time, which looks meant.
        """
        rows = self.of_colour(colour)
        rows = rows[np.argsort(-self._outwardness(rows), kind="stable")[:count]]
        if len(rows) == min(count, self.count):
            return rows
        others = np.setdiff1d(self.outermost(self.count), rows, assume_unique=True)
        order = np.argmax([each.among(self._stones.ids[others]) for each in PURE_COLOURS], axis=0)
        return np.append(rows, others[order.argsort(kind="stable")])[:count]

    def put_back(self, rows: Ints) -> None:
        """Return stones of the picture to the heap."""
        self._stones.in_heap[rows] = True
        crowded = self._crowding(np.array([self.centre]), self._stones.at[self._stones.placed])
        self.stack(self._best_site() if crowded[0] else self.centre)

    def make_way(self, points: Points) -> None:
        """Move aside if stones are about to be laid at these points."""
        stones = self._stones
        berth = BERTH * stones.radius
        if not self.count:
            return
        if room_at(stones, points, self.rows, berth).min(initial=berth) < berth:
            self.stack(self._best_site(points))

    def leave_picture(self) -> None:
        """Move aside if the heap would look like part of the picture: amid it, or mid-table."""
        placed = self._stones.at[self._stones.placed]
        if not self.count or len(placed) <= 8:
            return
        if self.is_central or self._amid(np.array([self.centre]), placed)[0]:
            site = np.array([self._best_site()])
            if not self._amid(site, placed)[0] and not self._crowding(site, placed)[0]:
                self.stack(complex(site[0]))

    def note_pushing(self, count_before: int) -> None:
        """A heap that has been pushed into a shape is no heap any more, but the picture."""
        stones = self._stones
        most = MIDDLE_SHAPED_SHARE * len(stones) if self.is_central else np.inf
        lost = count_before - self.count
        if lost > SHAPED_SHARE * count_before or (lost and len(stones.placed) > most):
            stones.in_heap[:] = False

    def stack(self, centre: complex) -> None:
        """Build the heap at `centre`. Stones that already lie in one of its slots stay."""
        stones, rows = self._stones, self.rows
        rows = rows[np.argsort(self._outwardness(rows), kind="stable")]
        slots, layers = self._slots(centre, len(rows))
        index, slot = close_pairs(
            stones.at[rows], slots, stones.radius, (stones.layer[rows], layers)
        )
        seated = np.abs(stones.at[rows[index]] - slots[slot]) < 0.1
        slot, first = np.unique(slot[seated], return_index=True)
        movers = np.delete(rows, index[seated][first])
        slots, layers = np.delete(slots, slot), np.delete(layers, slot)
        # Stones from afar fly; the heap's own glide along together.
        own = np.abs(stones.at[movers] - self.centre) <= self.extent
        stones.send(movers[own], slots[own], layers[own], arc=0)
        spread = min(0.25, 0.004 * len(movers))
        # Stirred, or colours that were laid apart would come out of the heap apart.
        returning = np.random.default_rng(len(movers)).permutation(movers[~own])
        stones.send(returning, slots[~own], layers[~own], spread=spread)
        self.centre = centre
        settle(stones, rows)

    def _slots(self, centre: complex, count: int) -> tuple[Points, Ints]:
        """The first slots that are on the table and clear of the picture."""
        stones = self._stones
        offsets, layers = cone(max(400, len(stones)))
        for tried in (count, 4 * count + 50, len(offsets)):
            slots = centre + offsets[:tried] * stones.radius
            room = room_at(stones, slots, stones.placed, 20 * stones.radius) if count else 0
            inset = (1.2 + layers[:tried]) * stones.radius
            usable = np.flatnonzero(in_box(slots, *stones.limits) & (room >= inset))[:count]
            if len(usable) == count:
                return slots[usable], layers[usable]
        # The picture leaves no room at all, so the heap lies over it as best it can.
        return stones.keep_each_on_table(centre + offsets[:count] * stones.radius), layers[:count]

    def _outwardness(self, rows: Ints) -> Floats:
        stones = self._stones
        return np.abs(stones.at[rows] - self.centre) / stones.radius + INSET * stones.layer[rows]

    def _best_site(self, stroke: Points | None = None) -> complex:
        """A site clear of the picture and of the stroke, and as far from both as can be."""
        stones = self._stones
        width, height = stones.size
        margin = min(self.extent + stones.radius, width / 2, height / 2)
        unit = grid(0j, 1 + 1j, 1 / 10).ravel()
        inside = unit.real * (width - 2 * margin) + 1j * unit.imag * (height - 2 * margin)
        sites: Points = np.asarray(inside + complex(margin, margin))
        taken = stones.at[stones.placed]
        cost = self._crowding(sites, taken) * 10.0
        if stroke is not None:
            stroke = stroke[:: 1 + len(stroke) // 200]
            cost += (self._crowding(sites, stroke) > 0) * 1000
            taken = np.concatenate([taken, stroke])
        cost -= 3 * np.abs(sites - complex(width, height) / 2) / width
        cost -= 0.05 * sites.imag / height
        if len(taken):
            cost -= np.abs(sites[:, None] - taken).min(axis=1) / width
            cost += self._amid(sites, taken)
        return complex(sites[cost.argmin()])

    def _crowding(self, sites: Points, obstacles: Points) -> Ints:
        reach = self.extent + BERTH * self._stones.radius
        return np.asarray((np.abs(sites[:, None] - obstacles) < reach).sum(axis=1))

    def _amid(self, sites: Points, picture: Points) -> Ints:
        return in_box(sites, *bounds(picture, self.extent / 2)).astype(np.int64)
