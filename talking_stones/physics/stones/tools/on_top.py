"""The part of a line that runs over a surface or a mound."""

import numpy as np

from talking_stones.physics.stones.colours import colour_of
from talking_stones.physics.stones.geometry import Points, sunflower
from talking_stones.physics.stones.piling import landings, room_at
from talking_stones.physics.stones.tools.gesture import Gesture

# In mean stone radii.
LEEWAY = 0.95  # How far from the stroke a stone may lie, to find a hollow.
WEDGE_LEEWAY = 1.6
WEDGE_ROOM = 0.55
MOST_WEDGES = 2
APART = 0.96  # Between raised neighbours, as a share of their two radii.

_SPOTS = sunflower(90) / np.sqrt(90)


class OnTop:
    def __init__(self, line: Gesture) -> None:
        self._line, self._stones = line, line.stones
        self.surfaces = line.table.surfaces()
        """As they were when the line began, so that it never climbs onto itself."""
        self._earlier = ~self._stones.in_heap
        self._last: complex | None = None

    def lay(self, point: complex, *, exactly: bool) -> bool:
        """Add a stone if there is room for one. `exactly` at a corner or an end, less will do."""
        stones = self._stones
        raised = ~stones.in_heap & (stones.layer > 0)
        if self.surfaces.is_pile(point):
            raised &= ~self._earlier
        in_the_way = stones.at[raised]
        room = np.abs(in_the_way - point).min(initial=np.inf) / stones.radius
        if room < (1.2 if exactly else 2) or (row := self._line.next_stone()) is None:
            return False
        spots = point + _SPOTS * LEEWAY * stones.radius
        apart = np.abs(spots[:, None] - in_the_way) / (stones.radii[row] + stones.radii[raised])
        spots = spots[(apart >= APART).all(axis=1)]
        for wedges in range(MOST_WEDGES + 1 if len(spots) else 0):
            if self._seat(row, point, spots):
                return True
            if wedges == MOST_WEDGES or not self._wedge(point, sparing=row):
                break
        return False

    def _seat(self, row: int, point: complex, spots: Points) -> bool:
        stones = self._stones
        layer, firm, _beside = landings(stones, row, spots, stones.placed)
        cost = np.abs(spots - point)
        if self._last is not None:  # Close behind the last stone, so that the line has no gaps.
            cost += 0.6 * np.abs(spots - self._last).clip(max=4 * stones.radius)
        cost[~firm | (layer == 0)] = np.inf
        best = cost.argmin()
        if cost[best] == np.inf:
            return False
        self._last = stones.keep_on_table(complex(spots[best]))
        self._line.take_stones(row)
        stones.send(row, self._last, int(layer[best]))
        return True

    def _wedge(self, point: complex, sparing: int) -> bool:
        """A thin surface has gaps. Close the nearest with a stone like those around it."""
        stones, placed = self._stones, self._stones.placed
        ground = placed[stones.layer[placed] == 0]
        spots = point + _SPOTS * WEDGE_LEEWAY * stones.radius
        room = room_at(stones, spots, ground, stones.radius) / stones.radius
        like = colour_of(stones.ids[ground[np.abs(stones.at[ground] - point).argmin()]])
        spare = [row for row in self._line.table.heap.outermost(2, like).tolist() if row != sparing]
        if room.max() < WEDGE_ROOM or not spare:
            return False
        stones.in_heap[spare[0]] = False
        stones.send(spare[0], stones.keep_on_table(complex(spots[(room >= WEDGE_ROOM).argmax()])))
        return True
