"""Every stone's pose, as arrays with one row a stone.

A stone that is sent somewhere is there at once, as far as tools and pictures are concerned.
Its flight is only how it is shown, so two stones can never be promised the same spot.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from talking_stones.physics.stones.geometry import Floats, Ints, Mask, Points, bounds
from talking_stones.physics.stones.picture import LOOKS, RELATIVE_SIZES, Picture, Pose

FLIGHT_SECONDS = 0.26
HELD_LIFT = 0.5


@dataclass(frozen=True, slots=True)
class Impact:
    """A click to be heard. Both numbers run from 0 to 1: left to right, and soft to hard."""

    across: float
    strength: float


@dataclass(frozen=True, slots=True)
class Scene:
    """The stones as they are to be drawn at this instant. `lift` is 0 for one that lies."""

    ids: Ints
    at: Points
    angle: Floats
    layer: Ints
    lift: Floats
    in_heap: Mask

    def same_as(self, other: "Scene") -> bool:
        return self.ids is other.ids and all(
            (getattr(self, name) == getattr(other, name)).all()
            for name in ("at", "angle", "layer", "lift", "in_heap")
        )


class Stones:
    def __init__(self, picture: Picture) -> None:
        poses = picture.poses
        self.size = (picture.width, picture.height)
        self.radius = picture.radius
        margin = (1 + 1j) * 1.3 * self.radius
        self.limits = (margin, complex(*self.size) - margin)
        """The box that a stone's centre must stay in for all of it to be on the felt."""
        self.ids: Ints = np.array([pose.stone for pose in poses], dtype=np.int64)
        self.at: Points = np.array([complex(p.x, p.y) for p in poses], dtype=np.complex128)
        self.angle: Floats = np.array([pose.angle for pose in poses], dtype=np.float64)
        self.layer: Ints = np.array([pose.layer for pose in poses], dtype=np.int64)
        self.in_heap: Mask = np.array([pose.in_heap for pose in poses], dtype=np.bool_)
        self.radii: Floats = np.array(RELATIVE_SIZES)[self.ids % LOOKS] * self.radius
        self.held: Mask = np.zeros(len(poses), dtype=np.bool_)
        self.flying = False
        self.impacts: deque[Impact] = deque(maxlen=32)
        self._picture = picture
        self._pictured: Floats | float = math.nan
        self._origin = self.at.copy()
        self._origin_angle = self.angle.copy()
        self._origin_layer = self.layer.copy()
        self._arc = np.zeros(len(poses))
        # Below 0 a stone waits for its turn to leave; at 1 it has landed.
        self._progress = np.ones(len(poses))

    def __len__(self) -> int:
        return len(self.ids)

    def picture(self) -> Picture:
        """Only the poses of stones that have moved since the last picture are made anew."""
        columns = (
            self.ids,
            self.at.real.round(2).clip(0, self.size[0]),
            self.at.imag.round(2).clip(0, self.size[1]),
            (self.angle % math.tau).round(3),
            self.layer,
            self.in_heap,
        )
        numbers = np.array(columns)
        moved = np.flatnonzero((numbers != self._pictured).any(axis=0))
        if len(moved):
            poses = list(self._picture.poses)
            fresh = map(Pose, *(column[moved].tolist() for column in columns))
            for row, pose in zip(moved.tolist(), fresh, strict=True):
                poses[row] = pose
            self._picture, self._pictured = replace(self._picture, poses=tuple(poses)), numbers
        return self._picture

    @property
    def placed(self) -> Ints:
        """The rows of the stones that make up the picture."""
        return np.flatnonzero(~self.in_heap)

    def keep_on_table(self, point: complex) -> complex:
        low, high = self.limits
        return complex(
            min(max(point.real, low.real), high.real), min(max(point.imag, low.imag), high.imag)
        )

    def keep_each_on_table(self, points: Points) -> Points:
        low, high = self.limits
        x, y = points.real.clip(low.real, high.real), points.imag.clip(low.imag, high.imag)
        return np.asarray(x + 1j * y)

    def fit_on_table(self, points: Points) -> Points:
        """Shift the points together, so that stones at all of them are on the felt."""
        low, high = bounds(points)
        shift = (self.keep_on_table(low) - low) + (self.keep_on_table(high) - high)
        return self.keep_each_on_table(points + shift)

    def top_at(self, point: complex, reach: float = 1.05) -> int | None:
        """The stone that a finger at this point would touch, within `reach` of its radius."""
        distance = np.abs(self.at - point)
        under = np.flatnonzero(distance < self.radii * reach)
        if not len(under):
            return None
        return int(under[np.argmax(self.layer[under] - distance[under] / self.radius / 2)])

    def send(
        self,
        rows: Ints | int,
        to: Points | complex,
        layer: Ints | int = 0,
        *,
        spread: float = 0.0,
        arc: float = 1.0,
    ) -> None:
        """Move stones, and show them flying there: one after another within `spread` seconds.

        With an `arc` of 0 they glide instead, and make no sound.
        """
        rows = np.atleast_1d(rows)
        if (self._progress[rows] < 1).any():
            shown = self.scene()
            self._leave(rows, shown.at[rows], shown.angle[rows], shown.layer[rows])
            self._arc[rows] = np.maximum(arc, self._arc[rows] * (self._progress[rows] < 1))
        else:
            self._leave(rows, self.at[rows], self.angle[rows], self.layer[rows])
            self._arc[rows] = arc
        self._progress[rows] = -spread / FLIGHT_SECONDS * np.arange(len(rows)) / max(len(rows), 1)
        self.at[rows] = to
        self.layer[rows] = layer

    def ripple(self, rows: Ints) -> None:
        """Show these stones jumping for joy, in a wave from left to right."""
        rows = rows[self.at[rows].real.argsort()]
        self.send(rows, self.at[rows], self.layer[rows], spread=0.7, arc=4)

    def arrive_from(self, earlier: Scene) -> None:
        """Show the stones flying to their poses from where they were in an earlier scene."""
        _, rows, old = np.intersect1d(self.ids, earlier.ids, return_indices=True)
        moved = np.abs(self.at[rows] - earlier.at[old]) > 0.1
        rows, old = rows[moved], old[moved]
        self._leave(rows, earlier.at[old], earlier.angle[old], earlier.layer[old])
        self._arc[rows] = 1 - self.in_heap[rows] / 2
        self._progress[rows] = 0

    def _leave(self, rows: Ints, at: Points, angle: Floats, layer: Ints) -> None:
        self._origin[rows], self._origin_angle[rows], self._origin_layer[rows] = at, angle, layer
        self.flying |= len(rows) > 0

    def fly(self, seconds: float) -> None:
        under_way = self._progress < 1
        self._progress = np.minimum(self._progress + seconds / FLIGHT_SECONDS, 1)
        self.flying = bool((self._progress < 1).any())
        for row in np.flatnonzero(under_way & (self._progress == 1) & (self._arc > 0))[:4]:
            self.click(row)

    def has_landed(self, row: int) -> bool:
        return bool(self._progress[row] == 1)

    def land(self) -> None:
        """End every flight now."""
        self._progress[:], self.flying = 1, False

    def click(self, row: int, strength: float | None = None) -> None:
        """Sound a stone. Unless told, it is as loud as its landing: felt is softer than stone."""
        if strength is None:
            strength = 0.7 if self.layer[row] else 0.35
        self.impacts.append(Impact(float(self.at[row].real) / self.size[0], min(strength, 1.0)))

    def scene(self) -> Scene:
        if not self.flying:
            lift = np.where(self.held, HELD_LIFT, 0)
            at, angle, layer = self.at.copy(), self.angle.copy(), self.layer.copy()
            return Scene(self.ids, at, angle, layer, lift, self.in_heap.copy())
        progress = np.maximum(self._progress, 0)
        to_go = 1 - progress * progress * (3 - 2 * progress)
        turn = (self._origin_angle - self.angle + math.pi) % math.tau - math.pi
        return Scene(
            self.ids,
            self.at + (self._origin - self.at) * to_go,
            self.angle + turn * to_go,
            np.where(progress < 0.5, self._origin_layer, self.layer),
            np.maximum(self._arc * 4 * progress * (1 - progress), self.held * HELD_LIFT),
            self.in_heap.copy(),
        )
