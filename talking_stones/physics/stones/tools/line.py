"""Lay stones end to end along a stroke.

A line is made of runs. A run ends at a corner, at another stone or with the stroke, and its last
few stones then shuffle along so that one lies exactly there: sharp corners, and no gaps.
"""

import cmath
import math

import numpy as np

from talking_stones.physics.stones.piling import CORE
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture
from talking_stones.physics.stones.tools.on_top import OnTop

# Lengths are in mean stone radii.
STEP = 0.2
# A hand lays no two stones alike: each lies a little to one side, apart, and turned.
WOBBLE = 0.34
LOOSENESS = 0.1  # The widest gap, as a share of the two radii.
SKEW = 0.75  # Radians.
CORNER_SPAN = 7  # How many steps before and after a point show whether it is a corner.
CORNER_TURN = math.radians(48)
SHUFFLED = 8  # How many stones share the slack at the end of a run.
SQUEEZED = 0.8  # The closest that two stones of a line lie, as a share of their two radii.


class Line(Gesture):
    """It stops at other lines. With `on_top` it climbs surfaces, and otherwise stops there too."""

    def __init__(self, table: Table, start: complex, *, on_top: bool) -> None:
        super().__init__(table, start)
        self._on_top = OnTop(self) if on_top else None
        self.path = [start]
        self._visited = 0
        # The stones of the current run, with their places along the path.
        self._run: list[tuple[int, float]] = []
        table.heap.make_way(np.array([start]))
        self._upcoming = self.next_stone()
        self._visit(0)

    def move(self, point: complex) -> None:
        step = STEP * self.stones.radius
        known = len(self.path)
        while abs(ahead := point - self.path[-1]) >= step:
            self.path.append(self.path[-1] + ahead / abs(ahead) * step)
        if len(self.path) > known:
            self.table.heap.make_way(np.array(self.path[known:]))
            self._advance(len(self.path) - 2 - CORNER_SPAN)

    def release(self) -> None:
        self.finish()
        self.tidy_heap()

    def finish(self) -> None:
        self._advance(len(self.path) - 1)
        self._end_run(len(self.path) - 1)
        self._climb(self.path[-1], exactly=True)

    def _advance(self, last: int) -> None:
        while self._visited < last:
            self._visited += 1
            self._visit(self._visited)

    def _visit(self, place: int) -> None:
        row = self._upcoming
        if row is None:
            return
        stones, point = self.stones, self.path[place]
        if self._blocked(row, point) or (self._on_top and self._on_top.surfaces.covers(point)):
            self._end_run(place - 1)
            self._run = []
            self._climb(point, exactly=self._is_corner(place))
        elif not self._run or self._slack(row, point) >= 1 + LOOSENESS * self._error(row, 3):
            self._add(row, place)
        if self._run and self._is_corner(place):
            self._end_run(place)
            self._run = self._run[-1:]
        if len(self._run) == 1 and place == 1:
            stones.angle[self._run[0][0]] = cmath.phase(point - self.start)

    def _climb(self, point: complex, *, exactly: bool) -> None:
        if self._on_top and self._on_top.surfaces.covers(point):
            self._on_top.lay(point, exactly=exactly)
            if self._upcoming is not None and not self.stones.in_heap[self._upcoming]:
                self._upcoming = self.next_stone()

    def _slack(self, row: int, point: complex) -> float:
        """How far a point is from the run's last stone, where 1 is room for this stone."""
        last, radii = self._run[-1][0], self.stones.radii
        return float(abs(point - self.stones.at[last]) / (radii[row] + radii[last]))

    def _blocked(self, row: int, point: complex) -> bool:
        """Whether a stone other than the last one laid is in the way."""
        stones = self.stones
        near = np.abs(stones.at - point) < CORE * (stones.radii + stones.radii[row])
        near[[own for own, _ in self._run[-1:]]] = False
        return bool((near & ~stones.in_heap).any())

    def _add(self, row: int, place: float, spot: complex | None = None) -> None:
        self.take_stones(row)
        self.stones.send(row, self._spot(row, place) if spot is None else spot)
        if heading := self._heading(place):
            self.stones.angle[row] = cmath.phase(heading) + self.table.rng.uniform(-SKEW, SKEW)
        self._run.append((row, place))
        self._upcoming = self.next_stone()

    def _end_run(self, place: int) -> None:
        """Make the run reach exactly to this place, with one more stone if that fits better."""
        row = self._upcoming
        if not self._run or row is None or place <= self._run[-1][1]:
            return
        (last, last_place), end = self._run[-1], self.path[place]
        slack, joints = self._slack(row, end), min(len(self._run) - 1, SHUFFLED)
        if slack > max(0.5, 1 - (1.04 - CORE) * (joints + 1)):
            self._add(row, place)
            self._shuffle(place, give=-(1 - slack) * 2 / STEP)
        elif joints >= 2 or slack < 0.4:
            self._shuffle(place, give=place - last_place)
        else:
            # Too short a run to take up the slack: one more stone oversteps the end a little.
            behind = complex(self.stones.at[last])
            beyond = self.stones.keep_on_table(behind + (end - behind) * SQUEEZED / slack)
            if self._blocked(row, (beyond + 2 * end) / 3):
                self.stones.send(last, (behind + end) / 2, arc=0)
            else:
                self._add(row, place, beyond)

    def _shuffle(self, end: int, give: float) -> None:
        """Put the run's last stone at `end`, and share `give` steps among the joints before it."""
        tail = self._run[-SHUFFLED - 1 :]
        for number, (row, place) in enumerate(tail[1:], 1):
            is_last = number == len(tail) - 1
            moved = end if is_last else place + give * number / (len(tail) - 1)
            self.stones.send(row, self.path[end] if is_last else self._spot(row, moved), arc=0)
            self._run[number - len(tail)] = (row, moved)

    def _spot(self, row: int, place: float) -> complex:
        """Beside the path, except where a run begins."""
        point, heading = self._point(place), self._heading(place)
        if not (self._run and heading):
            return point
        aside = WOBBLE * self._error(row, 2) * self.stones.radius
        return self.stones.keep_on_table(point + 1j * aside * heading / abs(heading))

    def _error(self, row: int, which: int) -> float:
        """From -1 to 1, and always the same for a stone, so that shuffling it keeps its error."""
        return math.sin(float(self.stones.ids[row]) ** which)

    def _heading(self, place: float) -> complex:
        return self._point(place + 3) - self._point(place - 3)

    def _point(self, place: float) -> complex:
        place = min(max(place, 0), len(self.path) - 1)
        before, after = self.path[math.floor(place)], self.path[math.ceil(place)]
        return before + (after - before) * (place % 1)

    def _is_corner(self, place: int) -> bool:
        turn = self._turn(place)
        return turn > CORNER_TURN and self._turn(place - 1) <= turn > self._turn(place + 1)

    def _turn(self, place: int) -> float:
        if not CORNER_SPAN <= place < len(self.path) - CORNER_SPAN:
            return 0.0
        into = self.path[place] - self.path[place - CORNER_SPAN]
        out = self.path[place + CORNER_SPAN] - self.path[place]
        return abs(cmath.phase(out * into.conjugate()))
