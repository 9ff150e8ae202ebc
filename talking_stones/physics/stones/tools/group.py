"""Circle some stones, then move them, turn them or copy them."""

import cmath
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from talking_stones.physics.stones.colours import PURE_COLOURS, StoneColour
from talking_stones.physics.stones.geometry import Ints, Points, bounds, grid, in_box, in_outline
from talking_stones.physics.stones.piling import overlaps, room_at
from talking_stones.physics.stones.stones import Stones
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Gesture, Shortfall

HANDLE_RADIUS = 40.0
TAP_REACH = 1.5  # Radii, so that a tap between two stones of a line still chooses it.
TAP_TURN = cmath.pi / 4


class Handle(Enum):
    MOVE = auto()
    TURN = auto()
    COPY = auto()


@dataclass(frozen=True, eq=False)
class Selection:
    stones: Stones
    rows: Ints

    @property
    def box(self) -> tuple[complex, complex]:
        return bounds(self.stones.at[self.rows], 1.8 * self.stones.radius)

    @property
    def handles(self) -> dict[Handle, complex]:
        """The centres of a row of buttons: above the stones, or below if there is no room."""
        low, high = self.box
        width, height = self.stones.size
        pitch, reach = 2.9 * HANDLE_RADIUS, 1.9 * HANDLE_RADIUS
        x = min(max((low.real + high.real) / 2, pitch + reach), width - pitch - reach)
        y = low.imag - reach
        if y < reach:
            y = min(high.imag + 1.3 * HANDLE_RADIUS, height - reach)
        return {handle: complex(x + (n - 1) * pitch, y) for n, handle in enumerate(Handle)}

    def handle_at(self, point: complex) -> Handle | None:
        for handle, centre in self.handles.items():
            if abs(point - centre) <= 1.3 * HANDLE_RADIUS:
                return handle
        return Handle.MOVE if in_box(np.array([point]), *self.box)[0] else None


def group_gesture(table: Table, point: complex, selection: Selection | None) -> Gesture:
    handle = selection.handle_at(point) if selection else None
    if selection is None or handle is None:
        return Lasso(table, point)
    kind = {Handle.MOVE: Move, Handle.TURN: Rotate, Handle.COPY: Copy}[handle]
    return kind(table, point, selection.rows)


class Lasso(Gesture):
    """Choose the stones inside a loop, or with a tap all that touch the one tapped."""

    def __init__(self, table: Table, start: complex) -> None:
        super().__init__(table, start)
        self.lasso = [start]

    def move(self, point: complex) -> None:
        if abs(point - self.lasso[-1]) > self.stones.radius / 2:
            self.lasso.append(point)

    def release(self) -> None:
        stones = self.stones
        if any(map(self.strayed, self.lasso)):
            inside = in_outline(stones.at, np.array(self.lasso))
            # A loop around part of the picture does not mean the bit of heap that it caught.
            wanted = inside & ~stones.in_heap
            self.chosen = np.flatnonzero(wanted if wanted.any() else inside)
            self.notice = None if len(self.chosen) else Shortfall.NOTHING_CIRCLED
        elif (row := stones.top_at(self.start, TAP_REACH)) is not None:
            self.chosen = self._joined_to(row)

    def _joined_to(self, row: int) -> Ints:
        joined = np.zeros(len(self.stones), dtype=np.bool_)
        joined[row] = True
        one, other = overlaps(self.stones, np.arange(len(self.stones)), share=1.3)
        while len(more := other[joined[one] & ~joined[other]]):
            joined[more] = True
        return np.flatnonzero(joined)


class Move(Gesture):
    """Carry the chosen stones as one piece, and land them bottom first."""

    def __init__(self, table: Table, start: complex, rows: Ints) -> None:
        super().__init__(table, start)
        self.chosen = rows
        self._origins = self.stones.at[rows]
        self._angles = self.stones.angle[rows]
        self._dragged = self._lifted = False
        self.stones.held[rows] = True

    def move(self, point: complex) -> None:
        self._dragged |= self.strayed(point)
        if self._dragged:
            self._drag(point)

    def release(self) -> None:
        if not self._dragged:
            self._tap()
        if self._lifted:
            self.table.heap.make_way(self.stones.at[self.chosen])
            self.table.put_down(self.chosen)
            self.table.heap.leave_picture()
        self.stones.held[:] = False

    def _drag(self, point: complex) -> None:
        self._put(self._origins + point - self.start)

    def _tap(self) -> None:
        """Do what a tap on the handle means."""

    def _put(self, points: Points) -> bool:
        """Set the stones down in this shape, pushed back from the edge. False if it cannot fit."""
        stones = self.stones
        low, high = bounds(points)
        points = points + stones.keep_on_table(low) - low + stones.keep_on_table(high) - high
        top_left, bottom_right = stones.limits
        if not in_box(points, top_left - (1 + 1j), bottom_right + (1 + 1j)).all():
            return False
        if not self._lifted:
            self.table.undermine(self.chosen)
        self._lifted = True
        stones.at[self.chosen] = points
        stones.in_heap[self.chosen] = False
        return True


class Rotate(Move):
    """Drag the handle around the stones, or tap it for an eighth of a turn."""

    def _drag(self, point: complex) -> None:
        self._turn(cmath.phase((point - self._pivot) * (self.start - self._pivot).conjugate()))

    def _tap(self) -> None:
        self._turn(TAP_TURN)

    @property
    def _pivot(self) -> complex:
        return complex(self._origins.mean())

    def _turn(self, angle: float) -> None:
        if self._put(self._pivot + (self._origins - self._pivot) * cmath.rect(1, angle)):
            self.stones.angle[self.chosen] = self._angles + angle


class Copy(Move):
    """Drag a copy away from the handle, or tap it for one in the nearest free place."""

    def __init__(self, table: Table, start: complex, rows: Ints) -> None:
        super().__init__(table, start, rows)
        stones = self.stones
        stones.held[rows] = False
        spare = np.count_nonzero(stones.in_heap) - np.count_nonzero(stones.in_heap[rows])
        if spare < len(rows):
            self.notice = Shortfall.TOO_FEW_TO_COPY
            return
        stones.in_heap[rows] = False
        self.chosen = self._stand_ins(rows)
        table.heap.stack(table.heap.centre)
        stones.send(self.chosen, self._origins, stones.layer[rows])
        stones.angle[self.chosen] = self._angles
        stones.held[self.chosen] = self._lifted = True

    def _stand_ins(self, rows: Ints) -> Ints:
        """Take a stone from the heap for each of these: of its colour, as long as there are any."""
        stones, copies = self.stones, np.full(len(rows), -1)
        for colour in (*PURE_COLOURS, StoneColour.MIXED):
            wanting = np.flatnonzero(colour.among(stones.ids[rows]) & (copies < 0))
            taken = self.table.heap.outermost(len(wanting), colour)
            stones.in_heap[taken] = False
            # Large stones stand in for large ones, so that the copy fits together as well.
            by_size = wanting[stones.radii[rows[wanting]].argsort()][: len(taken)]
            copies[by_size] = taken[stones.radii[taken].argsort()]
        return copies

    def _drag(self, point: complex) -> None:
        if not self.notice:
            super()._drag(point)

    def _tap(self) -> None:
        if not self.notice:
            self._put(self._origins + self._free_offset())

    def _free_offset(self) -> complex:
        stones = self.stones
        low, high = bounds(self._origins)
        top_left, bottom_right = stones.limits
        offsets = grid(top_left - low, bottom_right - high, 3 * stones.radius).ravel()
        offsets = np.append(offsets, 0)
        sample = self._origins[:: 1 + len(self._origins) // 24]
        others = np.setdiff1d(stones.placed, self.chosen, assume_unique=True)
        berth = 3 * stones.radius
        room = room_at(stones, (offsets[:, None] + sample).ravel(), others, berth)
        clashes = (room < berth).reshape(len(offsets), -1).sum(axis=1)
        size = high - low
        on_original = (abs(offsets.real) < size.real) & (abs(offsets.imag) < size.imag)
        # Side by side reads better than one above the other.
        distance = np.abs(offsets) + 2 * np.abs(offsets.imag)
        return complex(offsets[((clashes + on_original) * 1e5 + distance).argmin()])
