"""How stones rest on one another: who supports whom, and where a falling stone ends up."""

from dataclasses import dataclass

import numpy as np

from talking_stones.physics.stones.geometry import (
    Floats,
    Ints,
    Mask,
    Points,
    close_pairs,
    mean_by,
    sunflower,
)
from talking_stones.physics.stones.picture import LAYERS, RELATIVE_SIZES
from talking_stones.physics.stones.stones import Stones

# Pebbles are rounded, so their rims may overlap. Only this much of the radius is solid.
CORE = 0.88
# The furthest apart that two cores can touch, in mean radii.
REACH = 2 * CORE * max(RELATIVE_SIZES)
# A stone tips when the mean direction away from its supporters is longer than this.
TIPPING = 0.62
# A stone on the felt rolls this many radii further for each neighbour to nestle against.
NESTLING = 0.3
# A stone in search of a firm spot climbs a layer rather than roll this many radii further.
CLIMBING = 0.6
# The layer of a poured stone until it lands. Nothing can lie on it there.
IN_THE_AIR = LAYERS - 1

_TRIAL_SPOTS = sunflower(420) / np.sqrt(420)


@dataclass(frozen=True, slots=True)
class Support:
    """What holds up some stones. `upper` indexes those stones, and `lower` is a row."""

    upper: Ints
    lower: Ints
    count: Ints
    lean: Points

    @property
    def stable(self) -> Mask:
        return (self.count >= 2) & (np.abs(self.lean) < TIPPING)

    def mean(self, values: Points) -> Points:
        """For each stone, the mean of its supporters' values."""
        return mean_by(self.upper, values[self.lower], self.count)


def support(stones: Stones, rows: Ints) -> Support:
    at = stones.at[rows]
    layers = (stones.layer[rows] - 1, stones.layer)
    upper, lower = close_pairs(at, stones.at, REACH * stones.radius, layers)
    away = at[upper] - stones.at[lower]
    distance = np.abs(away)
    touching = distance < CORE * (stones.radii[rows][upper] + stones.radii[lower])
    touching &= ~stones.held[lower]
    upper, lower = upper[touching], lower[touching]
    count = np.bincount(upper, minlength=len(rows))
    directions = away[touching] / (distance[touching] + 1e-9)
    return Support(upper, lower, count, mean_by(upper, directions, count))


def overlaps(stones: Stones, rows: Ints, share: float = CORE) -> tuple[Ints, Ints]:
    """Pairs of rows, on any layers, that are closer than `share` of their two radii."""
    index, other = close_pairs(stones.at[rows], stones.at, REACH * stones.radius * share / CORE)
    row = rows[index]
    distance = np.abs(stones.at[row] - stones.at[other])
    close = (distance < share * (stones.radii[row] + stones.radii[other])) & (row != other)
    close &= ~stones.held[other]
    return row[close], other[close]


def lying_on(stones: Stones, rows: Ints) -> Ints:
    """The other stones that these bear."""
    lower, upper = overlaps(stones, rows)
    borne = np.zeros(len(stones), dtype=np.bool_)
    borne[upper[stones.layer[upper] > stones.layer[lower]]] = True
    borne[rows] = False
    return np.flatnonzero(borne)


def landing_layer(stones: Stones, row: int) -> int:
    """One above the highest stone that this one touches."""
    touching = np.abs(stones.at - stones.at[row]) < CORE * (stones.radii + stones.radii[row])
    beneath = stones.layer[touching & ~stones.held & (stones.layer < IN_THE_AIR)]
    return min(int(beneath.max(initial=-1)) + 1, IN_THE_AIR - 1)


def settle(stones: Stones, rows: Ints | None = None, *, from_above: bool = False) -> None:
    """Let these stones, or all that are not held, sink straight down onto whatever is under them.

    `from_above`, they come down on top of the rest, keeping their own order.
    """
    rows = np.flatnonzero(~stones.held) if rows is None else rows
    rank = stones.layer.copy()
    rank[rows] += LAYERS * from_above
    rows = rows[rank[rows] > 0]
    upper, lower = overlaps(stones, rows)
    beneath = rank[lower] < rank[upper]
    upper, lower = upper[beneath], lower[beneath]
    stones.layer[rows] = 0
    for level in sorted(set(rank[upper].tolist())):
        now = rank[upper] == level
        np.maximum.at(stones.layer, upper[now], stones.layer[lower[now]] + 1)
    np.minimum(stones.layer, LAYERS - 1, out=stones.layer)


def room_at(stones: Stones, points: Points, among: Ints, enough: float) -> Floats:
    """How far each point is from the nearest of these stones' rims, up to `enough`."""
    room = np.full(len(points), enough)
    reach = enough + max(RELATIVE_SIZES) * stones.radius
    index, point = close_pairs(stones.at[among], points, reach)
    row = among[index]
    np.minimum.at(room, point, np.abs(points[point] - stones.at[row]) - stones.radii[row])
    return room


def resting_spot(stones: Stones, row: int, among: Ints) -> tuple[complex, int]:
    """The nearest spot and layer where this stone would lie firm on those `among`."""
    near = complex(stones.at[row])
    among = among[among != row]
    fallback = (near, LAYERS - 1)
    for reach in np.array([2.5, 4.5, 8, 14]) * stones.radius:
        spots = stones.keep_each_on_table(near + _TRIAL_SPOTS * reach * np.exp(1j * row))
        layer, firm, beside = landings(stones, row, spots, among)
        cost = np.abs(spots - near) + (layer * CLIMBING + NESTLING * (2 - beside)) * stones.radius
        if firm.any():
            best = np.where(firm, cost, np.inf).argmin()
            fallback = (complex(spots[best]), int(layer[best]))
            if cost[best] <= reach + NESTLING * stones.radius:
                break
    return fallback


def landings(stones: Stones, row: int, spots: Points, among: Ints) -> tuple[Ints, Mask, Ints]:
    """For each spot: a stone's layer there, whether it stays, and its neighbours, up to two."""
    index, spot = close_pairs(stones.at[among], spots, REACH * stones.radius)
    other = among[index]
    away = spots[spot] - stones.at[other]
    apart = np.abs(away) / (stones.radii[row] + stones.radii[other])
    touching, close = apart < CORE, (apart >= CORE) & (apart < 1) & (stones.layer[other] == 0)
    neighbours = np.bincount(spot[close], minlength=len(spots))
    spot, other, away = spot[touching], other[touching], away[touching]
    layer = np.zeros(len(spots), dtype=np.int64)
    np.maximum.at(layer, spot, stones.layer[other] + 1)
    bearing = stones.layer[other] + 1 == layer[spot]
    spot, other, away = spot[bearing], other[bearing], away[bearing]
    count = np.bincount(spot, minlength=len(spots))
    held = Support(spot, other, count, mean_by(spot, away / (np.abs(away) + 1e-9), count))
    firm = (layer == 0) | (held.stable & (layer < IN_THE_AIR))
    return layer, firm, np.where(layer == 0, np.minimum(neighbours, 2), 2)
