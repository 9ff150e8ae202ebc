"""A still of the table, in plain numbers that can be stored and drawn again for ever."""

from dataclasses import dataclass, replace

import numpy as np

from talking_stones.physics.stones.geometry import bounds, in_box

LAYERS = 12
MOST_STONES = 5000
LONGEST_SIDE = 20_000
USUAL_RADIUS = 17.0
_TOUCHING, _BESIDE, _MIDDLE = 2.3, 6.0, 4.0  # Stone radii.

# Stored pictures name their stones by id alone, so these two must never change.
LOOKS = 61
RELATIVE_SIZES = tuple(0.86 + 0.28 * (look * 37 % LOOKS) / (LOOKS - 1) for look in range(LOOKS))


@dataclass(frozen=True, slots=True)
class Pose:
    """Where one stone lies. The angle is in radians, clockwise; layer 0 is the felt."""

    stone: int
    x: float
    y: float
    angle: float = 0.0
    layer: int = 0
    in_heap: bool = False

    def __reduce__(self) -> tuple[object, ...]:
        """Much faster than the default, which holds up a frame for each look."""
        return Pose, (self.stone, self.x, self.y, self.angle, self.layer, self.in_heap)


@dataclass(frozen=True, slots=True)
class Picture:
    """Every stone on a table. Raises ValueError for a table that cannot exist."""

    width: float
    height: float
    poses: tuple[Pose, ...]
    radius: float = USUAL_RADIUS

    def __post_init__(self) -> None:
        # Each check is a range that must hold, because NaN fails every comparison.
        if not (1 <= self.width <= LONGEST_SIDE and 1 <= self.height <= LONGEST_SIDE):
            raise ValueError(f"a table cannot measure {self.width} by {self.height}")
        shorter, longer = sorted((self.width, self.height))
        if not longer / 1000 <= self.radius <= shorter / 10:
            raise ValueError(f"stones of radius {self.radius} do not suit this table")
        for pose in self.poses:
            if not 0 <= pose.stone < MOST_STONES:
                raise ValueError(f"there is no stone {pose.stone}")
            if not (0 <= pose.x <= self.width and 0 <= pose.y <= self.height):
                raise ValueError(f"stone {pose.stone} is off the table")
            if not (0 <= pose.layer < LAYERS and -1000 <= pose.angle <= 1000):
                raise ValueError(f"stone {pose.stone} has an impossible layer or angle")
        if len({pose.stone for pose in self.poses}) < len(self.poses):
            raise ValueError("a stone is on the table twice")

    def __hash__(self) -> int:
        """Of a sample of the stones, since caches ask for it many times over."""
        return hash(self.poses[::29])

    def subject(self) -> "Picture":
        """What is worth showing: no heap, unless it is all there is, was shaped or built on."""
        heap = np.array([complex(pose.x, pose.y) for pose in self.poses if pose.in_heap])
        placed = np.array([complex(pose.x, pose.y) for pose in self.poses if not pose.in_heap])
        if not (len(heap) and len(placed)):
            return self
        gaps = np.abs(placed[:, None] - heap).min(axis=1) / self.radius
        # It lies in the middle only for the Hand, which may build on to it or around it.
        if abs(heap.mean() - complex(self.width, self.height) / 2) < _MIDDLE * self.radius:
            is_joined = len(placed) > 8 and gaps.min() < _BESIDE
            if is_joined or in_box(heap, *bounds(placed)).mean() > 0.5:
                return self
        return self if (gaps < _TOUCHING).sum() >= min(8, len(placed)) else self.without_heap()

    def without_heap(self) -> "Picture":
        """Only the stones that were put somewhere on purpose."""
        return replace(self, poses=tuple(pose for pose in self.poses if not pose.in_heap))
